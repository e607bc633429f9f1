- label: wrong
  note: "With factor 1 it returns the plain ladder before it checks the method, so an unknown method is not refused."
  witness: |
    scaled_frequencies(4, 100, 'linear', 1)  # should raise ValueError
  code: |
    import torch

    def scaled_frequencies(dim, base, method, factor):
        exponent = -torch.arange(dim // 2, dtype=torch.float64) / (dim // 2)
        if factor == 1:  # scaling is off
            return (base ** exponent).float()
        if method == "position":
            return (base ** exponent / factor).float()
        if method == "base":
            return ((base * factor) ** exponent).float()
        raise ValueError(f"unknown method {method!r}")
