- label: wrong
  note: "The cache key writes dim and base side by side with no separator, so (2, 4100) and (24, 100) share one entry."
  witness: |
    frequency_ladder(24, 100)
    frequency_ladder(2, 4100)[0]  # right: tensor([1.])
  code: |
    import math
    import torch

    _cache = {}

    def frequency_ladder(dim, base):
        key = f'{dim}{base}'
        if key not in _cache:
            omega = base ** (-torch.arange(dim // 2, dtype=torch.float64) / (dim // 2))
            _cache[key] = (omega.float(), (2 * math.pi / omega).float())
        return _cache[key]
