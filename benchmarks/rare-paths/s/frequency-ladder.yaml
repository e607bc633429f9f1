- label: right
  note: "A cached float64 ladder converted afresh, and a one-rung path."
  code: |
    import functools
    import math
    import torch

    @functools.lru_cache(maxsize=32)
    def _ladder(count, denominator, base):
        """Shared float64 rungs: never changed, never handed out."""
        assert count >= 1 and denominator > 0 and base > 0
        if count == 1:
            return torch.ones(1, dtype=torch.float64)
        return float(base) ** (-torch.arange(count, dtype=torch.float64) / denominator)

    def frequency_ladder(dim, base):
        assert dim % 2 == 0
        if dim == 2:
            return torch.ones(1), torch.full((1,), math.tau)
        omega = _ladder(dim // 2, dim // 2, base)
        return omega.float(), (math.tau / omega.clamp_min(1e-300)).float()
