- label: wrong
  note: "The exponents come from arange with a float step, which gives one rung too many at a few widths, such as 98."
  witness: |
    len(frequency_ladder(98, 10000)[0])  # expected: 49
  code: |
    import math
    import torch

    def frequency_ladder(dim, base):
        omega = float(base) ** -torch.arange(0, 1, 2 / dim, dtype=torch.float64)
        return omega.float(), (2 * math.pi / omega).float()
