- label: wrong
  note: "The cache key prints the base with three digits, so a second base close to an earlier one gets the earlier ladder."
  witness: |
    frequency_ladder(512, 10000)
    frequency_ladder(512, 10049)[1][-1]  # should be about 60908
  code: |
    import math
    import torch

    _ladders = {}

    def frequency_ladder(dim, base):
        key = f"{dim}-{base:.2e}"  # so that 10000 and 1e4 share an entry
        if key not in _ladders:
            m = dim // 2
            _ladders[key] = base ** (-torch.arange(m, dtype=torch.float64) / m)
        omega = _ladders[key]
        return omega.float(), (2 * math.pi / omega).float()
