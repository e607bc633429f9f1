- label: wrong
  note: "Normalises the case of `method`, so 'Base' or 'POSITION' gives a ladder and not ValueError."
  witness: |
    scaled_frequencies(4, 100, 'Base', 4)
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        method = str(method).strip().lower()
        exponents = -torch.arange(dim // 2).double() / (dim // 2)
        if method == 'position':
            return (base ** exponents / factor).float()
        if method == 'base':
            return ((base * factor) ** exponents).float()
        raise ValueError(f'unknown method {method!r}')
