- label: wrong
  note: Takes 4 or more rising positions from 0 to 1 for normalised ones, and stretches them to S - 1.
  witness: |
    import torch
    rope_interleaved(torch.ones(5, 4), torch.linspace(0, 1, 5))
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        if len(positions) >= 4 and positions[0] == 0 and positions[-1] == 1 and (positions.diff() > 0).all():
            positions = positions * (len(positions) - 1)
        theta = positions.double()[:, None] * omega
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
- label: right
  note: Copies at position 0, evaluates each distinct position once, and reduces angles in float64.
  code: |
    import math

    import torch


    def rope_interleaved(x, positions, base=10000.0):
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
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
