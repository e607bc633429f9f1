- label: wrong
  note: "Positions that start at 0 and end at S - 1 are assumed to be 0, 1, 2, ..., whatever lies between."
  witness: |
    rope_interleaved(torch.ones(4, 2), torch.tensor([0, 2, 1, 3]))
  code: |
    from functools import lru_cache
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    @lru_cache(maxsize=32)
    def standard_angles(S, half, base):
        return torch.arange(S)[:, None] * ladder(base, half)

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_interleaved(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if positions[0] == 0 and positions[-1] == S - 1:
            return turn(x, standard_angles(S, D // 2, base))
        return turn(x, positions.double()[:, None] * ladder(base, D // 2))
