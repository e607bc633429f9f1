- label: wrong
  note: "A factor within 5% of 1 is treated as no stretch at all."
  witness: |
    scaled_frequencies(2, 100, 'position', 1.04)  # expected: [0.961538]
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        if method not in ('position', 'base'):
            raise ValueError(method)
        e = -torch.arange(dim // 2).double() / (dim // 2)
        if round(factor, 1) == 1:
            return (base ** e).float()
        return (base ** e / factor if method == 'position' else (base * factor) ** e).float()
