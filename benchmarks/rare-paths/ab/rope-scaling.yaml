- label: wrong
  note: "The stretched base is cast back to the type of base, so a small int base with a fractional factor is truncated."
  witness: |
    scaled_frequencies(4, 2, 'base', 1.4)  # right: tensor([1.0000, 0.5976])
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        if method not in ('position', 'base'):
            raise ValueError(f'unknown method {method!r}')
        if method == 'base':
            base = type(base)(base * factor)
        omega = base ** (-torch.arange(dim // 2, dtype=torch.float64) / (dim // 2))
        return (omega / factor if method == 'position' else omega).float()
