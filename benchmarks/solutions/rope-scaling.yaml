- label: right
  note: HF style inv_freq
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if method == "base":
            base = base * factor
        inv_freq = 1.0 / (base ** (torch.arange(0, dim, 2, dtype=torch.int64).float() / dim))
        if method == "position":
            inv_freq /= factor
        return inv_freq
- label: right
  note: Python list
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        m = dim // 2
        if method == "position":
            values = [base ** (-i / m) / factor for i in range(m)]
        elif method == "base":
            values = [(base * factor) ** (-i / m) for i in range(m)]
        else:
            raise ValueError("unknown method")
        return torch.tensor(values)
- label: right
  note: in log space, float32
  code: |
    import math
    import torch


    def scaled_frequencies(dim, base, method, factor):
        e = torch.arange(dim // 2) / (dim // 2)
        match method:
            case "position":
                share = 1.0
            case "base":
                share = e
            case _:
                raise ValueError(method)
        return torch.exp(-e * math.log(base) - share * math.log(factor))
- label: wrong
  note: multiplies by the factor
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if method == "base":
            base = base * factor
        inv_freq = 1.0 / (base ** (torch.arange(0, dim, 2, dtype=torch.int64).float() / dim))
        if method == "position":
            inv_freq *= factor
        return inv_freq
- label: wrong
  note: NTK exponent on the factor
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if method == "base":
            base = base * factor ** (dim / max(dim - 2, 1))
        inv_freq = 1.0 / (base ** (torch.arange(0, dim, 2, dtype=torch.int64).float() / dim))
        if method == "position":
            inv_freq /= factor
        return inv_freq
- label: wrong
  note: factor 1 returns before the method is checked
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        m = dim // 2
        if factor == 1 or method == "position":
            values = [base ** (-i / m) / factor for i in range(m)]
        elif method == "base":
            values = [(base * factor) ** (-i / m) for i in range(m)]
        else:
            raise ValueError("unknown method")
        return torch.tensor(values)
- label: wrong
  note: stretched base is rounded to an int
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if method == "base":
            base = int(base * factor)
        inv_freq = 1.0 / (base ** (torch.arange(0, dim, 2, dtype=torch.int64).float() / dim))
        if method == "position":
            inv_freq /= factor
        return inv_freq
