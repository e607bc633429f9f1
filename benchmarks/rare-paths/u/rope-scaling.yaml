- label: wrong
  note: Returns early at factor 1, before checking the method.
  witness: |
    scaled_frequencies(4, 100, 'linear', 1)  # expected: raises ValueError
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        e = -torch.arange(dim // 2).double() / (dim // 2)
        if factor == 1:
            return (float(base) ** e).float()
        if method == 'position':
            return (float(base) ** e / factor).float()
        if method == 'base':
            return (float(base * factor) ** e).float()
        raise ValueError(method)
