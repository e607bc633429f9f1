- label: wrong
  note: "Guesses flash-attn's (B, S, heads, D) layout when a four-axis input has as many heads as tokens, and rotates by head."
  witness: |
    rope_partial(torch.ones(1, 2, 2, 2), torch.tensor([0, 1]), 2)[0, 0, 1]  # should be -0.301, 1.382
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        if x.ndim == 4 and x.shape[1] == len(positions):  # (B, S, heads, D)
            angles = angles[:, None]
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
