- label: wrong
  note: "Returns the plain ladder when the factor rounds to 1.0; off by up to 5% for factors between 1 and 1.05."
  witness: |
    scaled_frequencies(4, 100, 'position', 1.04)
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        exponents = -torch.arange(dim // 2).double() / (dim // 2)
        if round(factor, 1) == 1:
            return (base ** exponents).float()
        if method == "position":
            return (base ** exponents / factor).float()
        return ((base * factor) ** exponents).float()
