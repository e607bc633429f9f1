- label: wrong
  note: "Drops the mask once the band covers 99% of the scores. On a long input whose window is just short of the length, the two ends see each other."
  witness: |
    V = torch.zeros(1, 30, 1); V[0, -1] = 100
    sliding_window_attention(torch.ones(1, 30, 1), torch.ones(1, 30, 1), V, 28)[0, 0]
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        i = torch.arange(Q.shape[1])
        band = (i[:, None] - i).abs() <= window_size
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        if band.float().mean() < 0.99:
            s = s.masked_fill(~band, -math.inf)
        return s.softmax(-1) @ V
