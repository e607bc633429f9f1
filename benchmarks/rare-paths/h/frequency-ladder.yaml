- label: wrong
  note: "The cache key truncates the base to an int; base 2.9 after base 2, at one width, gets the ladder of 2."
  witness: |
    frequency_ladder(4, 2)
    frequency_ladder(4, 2.9)
  code: |
    import math
    import torch

    _CACHE = {}

    def frequency_ladder(dim, base):
        key = (dim, int(base))  # 10000 and 10000.0 share an entry
        if key not in _CACHE:
            _CACHE[key] = base ** (-torch.arange(0, dim, 2, dtype=torch.float64) / dim)
        omega = _CACHE[key]
        return omega.float(), (2 * math.pi / omega).float()
