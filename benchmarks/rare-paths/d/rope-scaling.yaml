- label: wrong
  note: "Keeps an int base an int after scaling; wrong when a small int base times a fractional factor is not whole."
  witness: |
    scaled_frequencies(8, 2, 'base', 1.4)
  code: |
    import torch


    def _ladder(dim, base):
        return float(base) ** (-torch.arange(0, dim, 2, dtype=torch.float64) / dim)


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if method == "position":
            return (_ladder(dim, base) / factor).float()
        return _ladder(dim, type(base)(base * factor)).float()
- label: right
  note: "Validates the method first, then builds the ladder in float64 with a shortcut for factor 1."
  code: |
    import torch


    def _ladder(dim, base):
        return float(base) ** (-torch.arange(0, dim, 2, dtype=torch.float64) / dim)


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if dim < 2 or dim % 2 or base <= 0 or factor <= 0:
            raise ValueError("need an even dim and a positive base and factor")
        if factor == 1:
            return _ladder(dim, base).float()
        if method == "position":
            return (_ladder(dim, base) / factor).float()
        if method == "base":
            return _ladder(dim, base * factor).float()
        raise AssertionError("unreachable")
