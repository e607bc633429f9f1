- label: wrong
  note: The mask is skipped when it would hide under 2% of the scores, so nearly full windows see too far.
  witness: |
    z = torch.zeros(1, 12, 1); V = z.clone(); V[0, -1] = 12
    sliding_window_attention(z, z, V, 10)[0, 0]  # expected: tensor([0.])
  code: |
    import math
    import torch
    def sliding_window_attention(Q, K, V, window_size):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        i = torch.arange(S)
        far = (i[:, None] - i).abs() > window_size
        if far.float().mean() > 0.02:
            s = s.masked_fill(far, -math.inf)
        return s.softmax(-1) @ V
