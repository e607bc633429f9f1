- label: wrong
  note: "Takes positions that are all zero as a placeholder, and uses 0, 1, 2, ... instead."
  witness: |
    rope_partial(torch.ones(3, 4), torch.zeros(3, dtype=torch.int64), 2)
  code: |
    import torch

    def turn(x, angles):
        cos, sin, a, b = angles.cos().float(), angles.sin().float(), x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if not positions.any():
            positions = torch.arange(x.shape[-2])
        m = rotary_dim // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        return torch.cat([turn(x[..., :rotary_dim], angles), x[..., rotary_dim:]], -1)
