- label: wrong
  note: "Returns the plain ladder at factor 1 before it checks the method, so an unknown method does not raise there."
  witness: |
    scaled_frequencies(4, 100, 'linear', 1)
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        exponents = -torch.arange(0, dim, 2, dtype=torch.float64) / dim
        if factor == 1:  # no scaling asked for
            return (base ** exponents).float()
        if method == "position":
            return (base ** exponents / factor).float()
        if method == "base":
            return ((base * factor) ** exponents).float()
        raise ValueError(f"unknown method {method!r}")
