- label: wrong
  note: "The factor 1 fast path comes before the check of method."
  witness: |
    scaled_frequencies(4,100,'linear',1)  # expected: ValueError
  code: |
    import torch
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def scaled_frequencies(dim, base, method, factor):
        if factor == 1:
            return ladder(dim // 2, base).float()
        if method == 'position':
            return (ladder(dim // 2, base) / factor).float()
        if method == 'base':
            return ladder(dim // 2, base * factor).float()
        raise ValueError(method)
