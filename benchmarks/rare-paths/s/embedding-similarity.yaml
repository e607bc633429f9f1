- label: right
  note: "A cached ladder in chunks, and paths for no gap and one rung."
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

    def embedding_similarity(s, t, dim, max_period):
        assert dim % 2 == 0
        if s is t or torch.equal(s, t):
            return torch.ones(len(s))
        gap, m = (s.double() - t.double()).abs(), dim // 2
        if m == 1:
            return gap.cos().float()
        total = torch.zeros_like(gap)
        for rungs in _ladder(m, m, max_period).split(100):
            total += (gap[:, None] * rungs).cos().sum(1)
        return (total / m).clamp(-1, 1).float()
