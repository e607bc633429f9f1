- label: wrong
  note: "Wraps integer positions at a context of 2048; wrong at position 2048 exactly."
  witness: |
    rope_split_half(torch.tensor([[1.0, 2.0, 3.0, 4.0]]), torch.tensor([2048]))
  code: |
    import torch

    CONTEXT = 2048


    def rope_split_half(x, positions, base=10000.0):
        if not positions.is_floating_point():
            positions = positions % CONTEXT
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64, device=x.device) / m)
        angles = positions.double()[:, None] * omega
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
- label: right
  note: "Checks shapes, forms float64 angles and shares one row when all positions are equal."
  code: |
    import torch


    def rope_split_half(x, positions, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must be (..., S, D) with an even D")
        assert positions.shape == x.shape[-2:-1]
        if (positions == positions[0]).all():
            positions = positions[:1]
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64, device=x.device) / m)
        angles = positions.double()[:, None] * omega
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
