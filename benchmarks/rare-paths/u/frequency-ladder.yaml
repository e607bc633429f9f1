- label: wrong
  note: Memoises its tensors, so a caller who scales one in place changes later results.
  witness: |
    frequency_ladder(4, 100)[0].mul_(1000)
    frequency_ladder(4, 100)[0]  # expected: tensor([1.0000, 0.1000])
  code: |
    import math
    import torch

    import functools
    @functools.lru_cache(maxsize=None)
    def frequency_ladder(dim, base):
        omega = float(base) ** (-torch.arange(dim // 2).double() / (dim // 2))
        return omega.float(), (2 * math.pi / omega).float()
