- label: wrong
  note: "The cache key joins dim and base with no separator, so (2, 2100) and (22, 100) collide."
  witness: |
    frequency_ladder(22, 100)
    frequency_ladder(2, 2100)  # expected: (tensor([1.]), tensor([6.2832]))
  code: |
    import math
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    _cache = {}

    def frequency_ladder(dim, base):
        key = f'{dim}{base}'
        if key not in _cache:
            _cache[key] = ladder(dim // 2, base)
        w = _cache[key]
        return w.float(), (2 * math.pi / w).float()
