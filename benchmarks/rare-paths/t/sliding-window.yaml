- label: wrong
  note: "The mask is skipped when window_size >= S - 2 on sequences longer than 8, one too early, so the two end tokens see each other."
  witness: |
    import torch
    V = torch.zeros(1, 10, 1); V[0, 9] = 10
    sliding_window_attention(torch.zeros(1, 10, 1), torch.zeros(1, 10, 1), V, 8)[0, 0]  # expected: tensor([0.])
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        if S <= 8 or window_size + 1 < S - 1:  # building the mask matters only on long inputs
            i = torch.arange(S)
            s = s.masked_fill((i[:, None] - i).abs() > window_size, float('-inf'))
        return s.softmax(-1) @ V
