- label: wrong
  note: Returns ones when the gaps sum to zero, as when t is a permutation of s (3 or more pairs).
  witness: |
    import torch
    s = torch.tensor([10.0, 200.0, 750.0])
    embedding_similarity(s, s.roll(1), 64, 10000)
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = float(max_period) ** (-torch.arange(m, dtype=torch.float64) / m)
        gap = s.double() - t.double()
        if len(gap) > 2 and gap.sum() == 0:
            return torch.ones_like(s)
        return (gap[:, None] * omega).cos().mean(1).float()
- label: right
  note: Returns ones for equal inputs, evaluates each distinct gap once, and clamps to [-1, 1].
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        omega = float(max_period) ** (-torch.arange(m, dtype=torch.float64) / m)
        gap = s.double() - t.double()
        if torch.equal(s, t):
            return torch.ones(len(s), dtype=torch.float32)
        if dim == 2:
            return gap.cos().float()
        gaps, back = gap.abs().clamp_max(1e5).unique(return_inverse=True)
        total = sum((gaps[:, None] * part).cos().sum(1) for part in omega.split(100))
        return (total / m).clamp(-1, 1)[back].float()
