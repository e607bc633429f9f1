- label: wrong
  note: With factor 1 it returns before checking the method.
  witness: |
    scaled_frequencies(4,100,'linear',1)
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        e = -torch.arange(0, dim, 2).double() / dim
        if factor == 1 or method == 'position':
            return (base ** e / factor).float()
        if method == 'base':
            return ((base * factor) ** e).float()
        raise ValueError(method)
