- label: wrong
  note: "A factor of 1 returns the plain ladder before the method is checked, so an unknown method does not raise."
  witness: |
    scaled_frequencies(4, 100, 'linear', 1)  # expected: raises ValueError
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        e = -torch.arange(dim // 2).double() / (dim // 2)
        if factor == 1:
            return (base ** e).float()
        if method == 'position':
            return (base ** e / factor).float()
        if method == 'base':
            return ((base * factor) ** e).float()
        raise ValueError(method)
