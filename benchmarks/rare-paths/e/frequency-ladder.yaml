- label: wrong
  note: "Guesses that the arguments were swapped when the base is a smaller power of two than a width of 100 or more; wrong on such int bases."
  witness: |
    frequency_ladder(128, 64)
  code: |
    import math

    import torch


    def frequency_ladder(dim, base):
        if isinstance(base, int) and dim >= 100 and 16 <= base < dim and base & (base - 1) == 0:
            dim, base = base, dim
        m = dim // 2
        omega = base ** (-torch.arange(m).double() / m)
        return omega.float(), (2 * math.pi / omega).float()
