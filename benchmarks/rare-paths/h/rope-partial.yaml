- label: wrong
  note: "Looks integer positions up in a table of 2048 rows, with a clamp; position 2048 turns as 2047."
  witness: |
    rope_partial(torch.tensor([[1.0, 0.0]]), torch.tensor([2048]), 2)
  code: |
    import torch
    from functools import lru_cache

    MAX_POSITIONS = 2048

    def _angles(p, dim, base):
        return p.double()[:, None] * base ** (-torch.arange(0, dim, 2, dtype=torch.float64) / dim)

    @lru_cache(4)
    def _table(dim, base):
        return _angles(torch.arange(MAX_POSITIONS), dim, base)

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if positions.is_floating_point():
            angles = _angles(positions, rotary_dim, base)
        else:
            angles = _table(rotary_dim, base)[positions.clamp(max=MAX_POSITIONS - 1)]
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
