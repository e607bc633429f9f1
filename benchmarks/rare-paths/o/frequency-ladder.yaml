- label: wrong
  note: "Memoises the tensors; an in-place edit by the caller corrupts later calls."
  witness: |
    frequency_ladder(4,100)[0].mul_(2); frequency_ladder(4,100)  # expected: 1, 0.1
  code: |
    import functools
    import math
    import torch
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    @functools.lru_cache(None)
    def frequency_ladder(dim, base):
        w = ladder(dim // 2, base)
        return w.float(), (2 * math.pi / w).float()
