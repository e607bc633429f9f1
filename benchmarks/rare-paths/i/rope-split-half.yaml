- label: wrong
  note: "Float positions that run from exactly 0 to exactly 1 are taken as normalised and stretched by S - 1."
  witness: |
    rope_split_half(torch.ones(3, 2), torch.tensor([0.0, 0.5, 1.0]))
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def rope_split_half(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if positions.is_floating_point() and positions.min() == 0 and positions.max() == 1:
            positions = positions * (S - 1)  # linspace(0, 1, S)
        angles = positions.double()[:, None] * ladder(D // 2, base)
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
