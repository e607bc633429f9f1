- label: wrong
  note: The divisor of the period is floored at 1.2e-6, which caps the last periods at the widest sizes on the largest bases.
  witness: |
    frequency_ladder(512, 1000000)[1][-1]  # expected: tensor(5953089.)
  code: |
    import math
    import torch
    def frequency_ladder(dim, base):
        m = dim // 2
        w = base ** (-torch.arange(m).double() / m)
        return w.float(), (2 * math.pi / w.clamp(min=10 * torch.finfo(torch.float32).eps)).float()
