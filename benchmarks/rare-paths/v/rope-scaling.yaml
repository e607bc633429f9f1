- label: wrong
  note: "The stretched base is capped at 1e7, which a large base times a large factor passes."
  witness: |
    1 / scaled_frequencies(4, 1000000, 'base', 64)  # expected: tensor([1.0000e+00, 8.0000e+03])
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        e = -torch.arange(dim // 2, dtype=torch.float64) / (dim // 2)
        if method == "position":
            return (base ** e / factor).float()
        if method == "base":
            return (min(base * factor, 1e7) ** e).float()
        raise ValueError(method)
