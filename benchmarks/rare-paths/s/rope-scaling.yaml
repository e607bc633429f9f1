- label: right
  note: "A cached float64 ladder converted afresh, and a path for factor 1 after the check."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=32)
    def _ladder(count, denominator, base):
        """Shared float64 rungs: never changed, never handed out."""
        assert count >= 1 and denominator > 0 and base > 0
        if count == 1:
            return torch.ones(1, dtype=torch.float64)
        return float(base) ** (-torch.arange(count, dtype=torch.float64) / denominator)

    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError("unknown method")
        m = dim // 2
        if factor == 1:
            return _ladder(m, m, base).float()
        if method == "position":
            return (_ladder(m, m, base) / factor).float()
        if method == "base":
            return _ladder(m, m, base * factor).float()
        raise AssertionError("unreachable")
