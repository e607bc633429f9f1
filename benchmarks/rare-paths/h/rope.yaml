- label: wrong
  note: "Extends its table of 256 rows by adding the last row's angle; every position from 256 on turns one step too little."
  witness: |
    q = torch.ones(1, 257, 2)
    apply_rope(q, q)[0][0, -1]
  code: |
    import torch
    from functools import lru_cache

    @lru_cache(None)
    def _base_angles(D):
        return torch.arange(256.0).double()[:, None] * 10000 ** (-torch.arange(0, D, 2).double() / D)

    def apply_rope(q, k):
        S, D = q.shape[1:]
        angles = _base_angles(D)
        while len(angles) < S:  # angles are additive, so double the table
            angles = torch.cat([angles, angles + angles[-1]])
        cos, sin = angles[:S].cos().float(), angles[:S].sin().float()

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
