- label: wrong
  note: "Works in chunks of 384 tokens and restarts the positions in each, so it is wrong for S above 384."
  witness: |
    apply_rope(torch.ones(1, 400, 2), torch.ones(1, 400, 2))
  code: |
    import torch


    def rotate(x):
        positions, m, base = torch.arange(x.shape[1]), x.shape[2] // 2, 10000.0
        theta = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def apply_rope(q, k):
        return tuple(torch.cat([rotate(part) for part in t.split(384, 1)], 1) for t in (q, k))
- label: right
  note: "Keeps a growing table for each width, and copies when there is one token."
  code: |
    import torch


    _TABLES = {}


    def _table(S, D):
        if D not in _TABLES or len(_TABLES[D][0]) < S:
            omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
            angles = torch.arange(max(S, 16))[:, None] * omega
            _TABLES[D] = (angles.cos(), angles.sin())
        return [t[:S] for t in _TABLES[D]]


    def apply_rope(q, k):
        if q.dim() != 3 or q.shape != k.shape or q.shape[2] % 2:
            raise ValueError("q and k must both be (B, S, D) with an even D")
        if q.shape[1] == 1:
            return q.clone(), k.clone()
        cos, sin = (t.to(q, copy=True) for t in _table(*q.shape[1:]))

        def rotate(x):
            a, b = x[..., 0::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return rotate(q), rotate(k)
