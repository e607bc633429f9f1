- label: wrong
  note: "The mask is skipped when the window is at least S - 2, one too early, so the two end tokens see each other."
  witness: |
    z = torch.zeros(1, 3, 1)
    sliding_window_attention(z, z, torch.tensor([[[0.], [0.], [9.]]]), 1)  # expected: tensor([[[0.0000], [3.0000], [4.5000]]])
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        if window_size == 0 or window_size + 1 < S - 1:
            i = torch.arange(S)
            s = s.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return s.softmax(-1) @ V
