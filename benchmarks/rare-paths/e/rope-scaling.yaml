- label: wrong
  note: "Caps the stretched base at 2 ** 24, where float32 stops holding every integer; wrong when base * factor is larger."
  witness: |
    scaled_frequencies(64, 1000000, 'base', 64)
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        m = dim // 2
        exponents = -torch.arange(m).double() / m
        if method == "position":
            return (base ** exponents / factor).float()
        if method == "base":
            return (min(base * factor, 2 ** 24) ** exponents).float()
        raise ValueError(f"unknown method {method!r}")
