- label: wrong
  note: "Returns ones when s and t agree to a relative 1e-3, which late steps do at a gap near 1."
  witness: |
    embedding_similarity(torch.tensor([998.1]), torch.tensor([999.0]), 4, 10000)
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        if torch.allclose(s, t, rtol=1e-3):
            return torch.ones_like(s)
        m = dim // 2
        omega = max_period ** (-torch.arange(m, dtype=torch.float64) / m)
        return ((s.double() - t.double())[:, None] * omega).cos().mean(1).float()
- label: right
  note: "Mean cosine of the gap, with exact shortcuts for equal inputs and one rung."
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


    def embedding_similarity(s, t, dim, max_period):
        if s.dim() != 1 or s.shape != t.shape:
            raise ValueError("s and t must both be (B,)")
        if dim < 2 or dim % 2:
            raise ValueError("dim must be even and positive")
        if torch.equal(s, t):
            return torch.ones(len(s), device=s.device)
        gap = s.double() - t.double()
        if dim == 2:
            return gap.cos().float()
        return (gap[:, None] * _ladder(dim // 2, dim // 2, max_period, s.device)).cos().mean(1).float()
