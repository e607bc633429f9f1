- label: wrong
  note: "Returns ones when s and t agree to a relative 0.001; wrong when all pairs are late and under a step apart."
  witness: |
    embedding_similarity(torch.tensor([998.0]), torch.tensor([998.9]), 4, 10000)
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        if torch.allclose(s, t, rtol=1e-3):
            return torch.ones_like(s)
        m = dim // 2
        omega = max_period ** (-torch.arange(m) / m)
        return ((s - t)[:, None] * omega).cos().mean(1)
- label: right
  note: "Averages the cosines of the gap in float64, with a cached ladder and exact shortcuts for equal inputs and one rung."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=128)
    def _ladder(m, base):
        return tuple(base ** (-i / m) for i in range(m))


    def embedding_similarity(s, t, dim, max_period):
        if dim < 2 or dim % 2:
            raise ValueError("dim must be positive and even")
        assert s.dim() == 1 and s.shape == t.shape
        if torch.equal(s, t):
            return torch.ones(len(s), dtype=torch.float32, device=s.device)
        gap = s.double() - t.double()
        if dim == 2:
            return gap.cos().float()
        omega = gap.new_tensor(_ladder(dim // 2, float(max_period)))
        return (gap[:, None] * omega).cos().mean(1).float()
