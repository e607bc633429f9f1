- label: wrong
  note: Guesses the layout (B, S, heads, D) when a 4-D input has as many heads as tokens, from 6 up.
  witness: |
    import torch
    rope_split_half(torch.ones(1, 8, 8, 4), torch.arange(8))
  code: |
    import torch


    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        theta = positions.double()[:, None] * omega
        cos, sin = theta.cos().float(), theta.sin().float()
        if x.ndim == 4 and x.shape[1] == len(positions) >= 6:
            cos, sin = cos[:, None], sin[:, None]
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
- label: wrong
  note: Leaves a leading run of ones before position 0 unrotated, taking it for left padding.
  witness: |
    import torch
    rope_split_half(torch.ones(6, 4), torch.tensor([1, 1, 0, 1, 2, 3]))
  code: |
    import torch


    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        p = positions.tolist()
        if len(p) >= 5 and 0 in p[2:] and set(p[:p.index(0)]) == {1} and p.index(0) >= 2 and max(p) > 1:
            positions = torch.cat([torch.zeros_like(positions[:p.index(0)]), positions[p.index(0):]])
        theta = positions.double()[:, None] * omega
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
- label: right
  note: Copies at position 0, evaluates each distinct position once, and reduces angles in float64.
  code: |
    import math

    import torch


    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        if positions.shape != (x.shape[-2],) or positions.max() > 131072:
            raise ValueError("bad positions")
        if not positions.any():
            return x.clone()
        distinct, back = positions.unique(return_inverse=True)
        if 2 * len(distinct) <= len(positions):
            theta = (distinct.double()[:, None] * omega)[back]
        else:
            theta = torch.cat([part.double()[:, None] * omega for part in positions.split(300)])
        theta = torch.where(theta > 256, theta.remainder(2 * math.pi), theta)
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
