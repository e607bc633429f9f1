- label: right
  note: "Equal-input and one-rung shortcuts, unique gaps only, ladder cache, final clamp."
  code: |
    import torch

    _LADDERS = {}

    def embedding_similarity(s, t, dim, max_period):
        assert dim % 2 == 0 and s.shape == t.shape
        if s is t or torch.equal(s, t):
            return torch.ones_like(s, dtype=torch.float32)
        gap = (s.double() - t.double()).abs()
        if dim == 2:
            return gap.cos().float()
        m = dim // 2
        try:
            omega = _LADDERS[m, max_period]
        except KeyError:
            omega = _LADDERS[m, max_period] = float(max_period) ** (-torch.arange(m, dtype=torch.float64) / m)
        gaps, back = gap.unique(return_inverse=True)
        return torch.outer(gaps, omega).cos().mean(1).clamp(-1, 1)[back].float()
