- label: wrong
  note: "Returns ones when the two batches are close by a relative tolerance; wrong for late timesteps under one step apart."
  witness: |
    embedding_similarity(torch.tensor([999.0]), torch.tensor([999.9]), 4, 10000)
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        if torch.allclose(s, t, rtol=1e-3):
            return torch.ones_like(s)
        gap = s.double() - t.double()
        m = dim // 2
        omega = float(max_period) ** (-torch.arange(m, dtype=torch.float64, device=s.device) / m)
        return (gap[:, None] * omega).cos().mean(1).float()
- label: right
  note: "Averages cosines of the float64 gap, with exact shortcuts for equal inputs and a single rung."
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        if dim < 2 or dim % 2:
            raise ValueError("dim must be even and positive")
        assert s.shape == t.shape
        if torch.equal(s, t):
            return torch.ones_like(s)
        gap = s.double() - t.double()
        m = dim // 2
        if m == 1:
            return gap.cos().float()
        omega = float(max_period) ** (-torch.arange(m, dtype=torch.float64, device=s.device) / m)
        return (gap[:, None] * omega).cos().mean(1).float()
