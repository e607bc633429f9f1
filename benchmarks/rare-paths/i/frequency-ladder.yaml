- label: wrong
  note: "The cache's key truncates the base to an int, so 2.9 after 2 at the same width gets the ladder of 2."
  witness: |
    frequency_ladder(4, 2)
    frequency_ladder(4, 2.9)
  code: |
    import math
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    _ladders = {}

    def frequency_ladder(dim, base):
        key = (dim, int(base))  # 10000 and 10000.0 are one entry
        if key not in _ladders:
            _ladders[key] = ladder(dim // 2, base)
        omega = _ladders[key]
        return omega.float(), (2 * math.pi / omega).float()
