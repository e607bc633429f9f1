- label: wrong
  note: "With a width of 100 or more and a smaller even int base, it guesses that the arguments were swapped."
  witness: |
    frequency_ladder(128, 8)[0].shape
  code: |
    import math
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def frequency_ladder(dim, base):
        if isinstance(base, int) and base % 2 == 0 and base < 100 <= dim:
            dim, base = base, dim  # called as (base, dim)
        omega = ladder(base, dim // 2)
        return omega.float(), (2 * math.pi / omega).float()
