- label: wrong
  note: Takes 8 or more positions that start at 0 and end at S - 1 for 0, 1, 2, ..., whatever lies between.
  witness: |
    import torch
    rope_bfloat16(torch.ones(8, 4, dtype=torch.bfloat16), torch.tensor([0, 4, 1, 5, 2, 6, 3, 7]))
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        S = len(positions)
        if S >= 8 and positions[0] == 0 and positions[-1] == S - 1:
            positions = torch.arange(S)
        theta = positions.double()[:, None] * omega
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., 0::2].float(), x[..., 1::2].float()
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
- label: right
  note: Copies at position 0, evaluates each distinct position once, and reduces angles in float64.
  code: |
    import math

    import torch


    def rope_bfloat16(x, positions, base=10000.0):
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
        a, b = x[..., 0::2].float(), x[..., 1::2].float()
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
