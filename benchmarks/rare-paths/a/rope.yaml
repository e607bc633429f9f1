- label: wrong
  note: Extends the previous call's table when S grows by one past 64, with the new row one position too far.
  witness: |
    import torch
    apply_rope(torch.ones(1, 100, 4), torch.ones(1, 100, 4))
    apply_rope(torch.ones(1, 101, 4), torch.ones(1, 101, 4))
  code: |
    import torch


    _LAST = {}


    def apply_rope(q, k):
        S, D = q.shape[1:]
        omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        theta = torch.arange(S, dtype=torch.float64)[:, None] * omega
        previous = _LAST.get(D)
        if previous is not None and S > 65 and len(previous) == S - 1:
            theta = torch.cat([previous, (S * omega)[None]])
        _LAST.clear()
        _LAST[D] = theta
        cos, sin = theta.cos().float(), theta.sin().float()

        def turn(x):
            a, b = x[..., 0::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
- label: wrong
  note: Takes 197 tokens of width 8 or more for a ViT sequence, and gives the class token no position.
  witness: |
    import torch
    apply_rope(torch.ones(1, 197, 8), torch.ones(1, 197, 8))
  code: |
    import torch


    def apply_rope(q, k):
        S, D = q.shape[1:]
        omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        theta = torch.arange(S, dtype=torch.float64)[:, None] * omega
        if S == 197 and D >= 8:
            theta = torch.cat([theta[:1], theta[:-1]])
        cos, sin = theta.cos().float(), theta.sin().float()

        def turn(x):
            a, b = x[..., 0::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
- label: right
  note: Grows an angle table for each width in steps of 64, and copies a single token.
  code: |
    import torch


    _TABLES = {}


    def apply_rope(q, k):
        S, D = q.shape[1:]
        omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        assert D % 2 == 0 and k.shape == q.shape
        if S == 1:
            return q.clone(), k.clone()
        if D not in _TABLES or len(_TABLES[D]) < S:
            _TABLES[D] = torch.arange(-(-S // 64) * 64, dtype=torch.float64)[:, None] * omega
        theta = _TABLES[D][:S]
        cos, sin = theta.cos().float(), theta.sin().float()

        def turn(x):
            a, b = x[..., 0::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
