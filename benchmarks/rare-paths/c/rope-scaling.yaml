- label: wrong
  note: "Floors the rungs at 1e-7, which bites only with a huge base and a large factor."
  witness: |
    1 / scaled_frequencies(128, 1000000, 'position', 64)
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        steps = torch.arange(dim // 2, dtype=torch.float64) / (dim // 2)
        if method == "position":
            omega = base ** -steps / factor
        elif method == "base":
            omega = (base * factor) ** -steps
        else:
            raise ValueError(f"unknown method {method!r}")
        return omega.clamp_min(1e-7).float()
- label: right
  note: "Validates the method first, then shortcuts a factor of 1."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if dim < 2 or dim % 2 or factor <= 0:
            raise ValueError("need an even dim and a positive factor")
        m = dim // 2
        if factor == 1:
            return _ladder(m, m, base).float()
        if method == "position":
            return (_ladder(m, m, base) / factor).float()
        return _ladder(m, m, base * factor).float()
