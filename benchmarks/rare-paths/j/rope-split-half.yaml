- label: wrong
  note: "A 4-D x whose axis 1 has length S is taken as (B, S, heads, D), so it is wrong when there are as many heads as tokens."
  witness: |
    rope_split_half(torch.ones(1, 2, 2, 2), torch.tensor([0, 1]))
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def rope_split_half(x, positions, base=10000.0):
        angles = positions.double()[:, None] * ladder(base, x.shape[-1] // 2)
        if x.dim() == 4 and x.shape[1] == len(positions):  # (B, S, heads, D)
            angles = angles[:, None]
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
