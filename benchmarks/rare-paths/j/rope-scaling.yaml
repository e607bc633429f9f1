- label: wrong
  note: "A factor of 1 returns before the method is checked, so an unknown method raises nothing."
  witness: |
    scaled_frequencies(4, 100, 'linear', 1)
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def scaled_frequencies(dim, base, method, factor):
        if factor == 1:
            return ladder(base, dim // 2).float()
        if method == 'position':
            return (ladder(base, dim // 2) / factor).float()
        if method == 'base':
            return ladder(base * factor, dim // 2).float()
        raise ValueError(f'unknown method {method!r}')
