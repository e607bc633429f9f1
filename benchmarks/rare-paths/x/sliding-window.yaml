- label: wrong
  note: "A window that does not cover the whole sequence is capped at 32, so sizes from 33 to S - 2 see too few keys."
  witness: |
    V = torch.zeros(1, 40, 1); V[0, 35] = 36
    sliding_window_attention(torch.zeros(1, 40, 1), torch.zeros(1, 40, 1), V, 35)[0, 0]  # expected: tensor([1.])
  code: |
    import math
    import torch


    MAX_BAND = 32


    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        s = Q @ K.transpose(1, 2) / math.sqrt(d)
        if window_size < S - 1:
            i = torch.arange(S)
            s = s.masked_fill((i[:, None] - i).abs() > min(window_size, MAX_BAND), -math.inf)
        return s.softmax(-1) @ V
