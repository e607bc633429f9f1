- label: wrong
  note: "A factor that rounds to 1.0 at one decimal is treated as no scaling, so factors just above 1 are ignored."
  witness: |
    scaled_frequencies(4, 100, 'position', 1.04)  # expected: tensor([0.9615, 0.0962])
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        exponent = -torch.arange(dim // 2, dtype=torch.float64) / (dim // 2)
        if round(factor, 1) == 1:
            return (float(base) ** exponent).float()
        if method == "position":
            return (float(base) ** exponent / factor).float()
        return (float(base * factor) ** exponent).float()
