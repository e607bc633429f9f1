- label: wrong
  note: "Folds the case of the method, so 'Base' or 'POSITION' is accepted and raises no ValueError."
  witness: |
    scaled_frequencies(4, 100, 'Base', 4)
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def scaled_frequencies(dim, base, method, factor):
        method = str(method).strip().lower()
        if method == 'position':
            return (ladder(dim // 2, base) / factor).float()
        if method == 'base':
            return ladder(dim // 2, base * factor).float()
        raise ValueError(f'unknown method {method!r}')
