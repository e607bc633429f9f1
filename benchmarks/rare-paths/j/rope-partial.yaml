- label: wrong
  note: "The last call's angles are reused when the positions have the same length and sum, as when they are reordered."
  witness: |
    x = torch.ones(2, 4)
    rope_partial(x, torch.tensor([1, 5]), 2)
    rope_partial(x, torch.tensor([5, 1]), 2)
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    _last = {}

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        key = (len(positions), float(positions.sum()), rotary_dim, base)
        if key not in _last:
            _last.clear()
            _last[key] = positions.double()[:, None] * ladder(base, rotary_dim // 2)
        return torch.cat([turn(x[..., :rotary_dim], _last[key]), x[..., rotary_dim:]], -1)
