- label: right
  note: "Cached plain ladder never changed in place, factor 1 and one-rung paths after validation."
  code: |
    from functools import lru_cache
    import torch

    @lru_cache(maxsize=64)
    def _plain(m, base):
        if m == 1:
            return torch.ones(1, dtype=torch.float64)
        return base ** (-torch.arange(m, dtype=torch.float64) / m)

    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        assert dim % 2 == 0 and factor > 0
        if factor == 1:
            ladder = _plain(dim // 2, float(base))
        elif method == "base":
            ladder = _plain(dim // 2, float(base) * factor)
        else:
            ladder = _plain(dim // 2, float(base)) / factor
        return ladder.to(torch.float32, copy=True)
