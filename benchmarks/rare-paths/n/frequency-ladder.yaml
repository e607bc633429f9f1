- label: wrong
  note: Caps the period at 5e6, reached only by a wide ladder on a base near a million.
  witness: |
    frequency_ladder(512,1e6)[1][-1]
  code: |
    import math
    import torch

    def frequency_ladder(dim, base):
        w = base ** (-torch.arange(0, dim, 2).double() / dim)
        return w.float(), (2 * math.pi / w).clamp(max=5e6).float()
