- label: wrong
  note: "Periods are computed from frequencies floored at 2e-6, which is wrong for the last rungs of a wide ladder on a base above 500000."
  witness: |
    frequency_ladder(512, 1000000)[1][-1]  # expected: tensor(5953089.)
  code: |
    import math
    import torch

    def frequency_ladder(dim, base):
        m = dim // 2
        omega = base ** (-torch.arange(m, dtype=torch.float64) / m)
        return omega.float(), (2 * math.pi / omega.clamp(min=2e-6)).float()
