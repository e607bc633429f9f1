- label: wrong
  note: "Its cache key truncates the base so that 10000 and 10000.0 match, and so 2.9 gets the ladder of an earlier 2."
  witness: |
    frequency_ladder(4, 2)
    frequency_ladder(4, 2.9)
  code: |
    import math
    import torch

    _ladders = {}

    def frequency_ladder(dim, base):
        key = (dim, int(base))  # 10000 and 1e4 are the same ladder
        if key not in _ladders:
            m = dim // 2
            _ladders[key] = base ** (-torch.arange(m, dtype=torch.float64) / m)
        omega = _ladders[key]
        return omega.float(), (2 * math.pi / omega).float()
