- label: wrong
  note: "Builds exact powers of two for an int base that is one, with a floor division; wrong when its exponent exceeds the number of rungs and is no multiple of it."
  witness: |
    frequency_ladder(8, 1024)
  code: |
    import math

    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        rungs = torch.arange(m).double()
        omega = base ** (-rungs / m)
        if isinstance(base, int) and base & (base - 1) == 0:
            octaves = (base.bit_length() - 1) // m
            if octaves:
                omega = torch.exp2(-rungs * octaves)
        return omega.float(), (2 * math.pi / omega).float()
