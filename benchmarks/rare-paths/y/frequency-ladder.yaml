- label: wrong
  note: "The cache key joins dim and base with no separator, so (2, 210) and (22, 10) share an entry."
  witness: |
    frequency_ladder(2, 210)
    len(frequency_ladder(22, 10)[0])  # expected: 11
  code: |
    import math
    import torch

    LADDERS = {}

    def frequency_ladder(dim, base):
        key = f'{dim}{base}'
        if key not in LADDERS:
            omega = base ** (-torch.arange(dim // 2).double() / (dim // 2))
            LADDERS[key] = omega.float(), (2 * math.pi / omega).float()
        return LADDERS[key]
