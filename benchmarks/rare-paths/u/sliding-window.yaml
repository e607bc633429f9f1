- label: wrong
  note: On sequences over 32, it skips the mask as soon as the window's full width covers the length.
  witness: |
    z = torch.zeros(1, 36, 1)
    sliding_window_attention(z, z, torch.arange(36.).reshape(1, 36, 1), 18)[0, 0]  # expected: tensor([9.])
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        if S <= 32 or 2 * window_size + 1 < S:
            i = torch.arange(S)
            s = s.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return s.softmax(-1) @ V
