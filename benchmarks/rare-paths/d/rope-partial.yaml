- label: wrong
  note: "Guesses a (B, S, heads, D) layout when axis 1 of a four-axis input has the length S; wrong when heads equals S."
  witness: |
    rope_partial(torch.ones(1, 3, 3, 4), torch.tensor([0, 1, 2]), 2)
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64, device=x.device) / m)
        angles = positions.double()[:, None] * omega
        if x.dim() == 4 and x.shape[1] == len(positions):
            angles = angles[:, None]
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
- label: right
  note: "Checks its arguments, skips the concatenation for a full rotation and has a dead branch for none."
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if rotary_dim % 2 or not 0 <= rotary_dim <= x.shape[-1]:
            raise ValueError("rotary_dim must be even and at most D")
        assert positions.shape == x.shape[-2:-1]
        if rotary_dim == 0:
            return x.clone()
        m = rotary_dim // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64, device=x.device) / m)
        angles = positions.double()[:, None] * omega
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        if rotary_dim == x.shape[-1]:
            return turned
        return torch.cat([turned, x[..., rotary_dim:]], -1)
