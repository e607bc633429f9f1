- label: wrong
  note: "The cache key rounds the base to a whole number, so a fractional base gets the ladder of a neighbour that was asked for earlier."
  witness: |
    frequency_ladder(4, 2)
    frequency_ladder(4, 2.9)[0].tolist()  # right: [1.0, 0.58722]
  code: |
    import math
    import torch

    _ladders = {}

    def frequency_ladder(dim, base):
        key = (int(dim), int(base))
        if key not in _ladders:
            m = dim // 2
            omega = base ** (-torch.arange(m, dtype=torch.float64) / m)
            _ladders[key] = (omega.float(), (2 * math.pi / omega).float())
        return _ladders[key]
