- label: wrong
  note: 'Uses split-half pairs at the NeoX and Phi sizes: 24 of 96 channels, or 32 of 80.'
  witness: |
    import torch
    rope_partial(torch.ones(2, 80), torch.tensor([3, 4]), 32)
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        theta = positions.double()[:, None] * omega
        cos, sin = theta.cos().float(), theta.sin().float()
        if (x.shape[-1], rotary_dim) in ((96, 24), (80, 32)):
            a, b = x[..., :m], x[..., m:rotary_dim]
            return torch.cat([a * cos - b * sin, a * sin + b * cos, x[..., rotary_dim:]], -1)
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
- label: wrong
  note: Reuses the last angles when the length and the first and last positions match, though the middle differs.
  witness: |
    import torch
    x = torch.ones(3, 6)
    rope_partial(x, torch.tensor([2, 3, 9]), 4)
    rope_partial(x, torch.tensor([2, 6, 9]), 4)
  code: |
    import torch


    _LAST = {}


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        theta = positions.double()[:, None] * omega
        key = (len(positions), positions[0].item(), positions[-1].item(), m, base)
        if _LAST.get("key") == key:
            theta = _LAST["theta"]
        _LAST.update(key=key, theta=theta)
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
- label: right
  note: Copies at position 0, evaluates each distinct position once, and skips the join for a full rotation.
  code: |
    import math

    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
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
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        if rotary_dim >= x.shape[-1]:
            return turned
        return torch.cat([turned, x[..., rotary_dim:]], -1)
