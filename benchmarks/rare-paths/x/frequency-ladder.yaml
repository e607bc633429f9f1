- label: wrong
  note: "The cache key joins dim and base with no separator, so (4, 210) and (42, 10) share an entry."
  witness: |
    frequency_ladder(42, 10)
    len(frequency_ladder(4, 210)[0])  # expected: 2
  code: |
    import math
    import torch


    _CACHE = {}


    def frequency_ladder(dim, base):
        key = f"{dim}{base}"
        if key not in _CACHE:
            m = dim // 2
            omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
            _CACHE[key] = (omega.float(), (2 * math.pi / omega).float())
        return _CACHE[key]
