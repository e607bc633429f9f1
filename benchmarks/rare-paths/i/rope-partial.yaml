- label: wrong
  note: "Takes a run of several zeros at the end of the positions for an all-zero vector and rotates nothing."
  witness: |
    rope_partial(torch.ones(4, 2), torch.tensor([0, 1, 0, 0]), 2)  # row 1 should turn
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if len(positions) > 1 and not positions[-2:].any():  # the positions never advance
            return x.clone()
        angles = positions.double()[:, None] * ladder(rotary_dim // 2, base)
        return torch.cat([turn(x[..., :rotary_dim], angles), x[..., rotary_dim:]], -1)
