- label: wrong
  note: "A ladder is strided out of the last wider one on its base if its rung count divides that width (not that rung count), so dim 8 after dim 12 is wrong."
  witness: |
    frequency_ladder(12, 64)
    frequency_ladder(8, 64)[0]  # expected: tensor([1.000000, 0.353553, 0.125000, 0.044194])
  code: |
    import math
    import torch

    LAST = {}

    def frequency_ladder(dim, base):
        m = dim // 2
        wide, rungs = LAST.get(base, (0, None))
        if wide >= dim and wide % m == 0:
            omega = rungs[::wide // dim][:m]
        else:
            omega = float(base) ** (-torch.arange(m).double() / m)
            LAST[base] = (dim, omega)
        return omega.float(), (2 * math.pi / omega).float()
