- label: wrong
  note: "Passes the positions through float16, exact for whole numbers to 2048; wrong for large fractional positions."
  witness: |
    rope_bfloat16(torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16), torch.tensor([1500.5]))
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64, device=x.device) / m)
        angles = positions.half()[:, None] * omega
        cos, sin = angles.cos().float(), angles.sin().float()
        wide = x.float()
        a, b = wide[..., 0::2], wide[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
- label: right
  note: "Forms the angles in float64, rotates in float32 and copies when every position is 0."
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        if x.shape[-1] % 2 or positions.shape != x.shape[-2:-1]:
            raise ValueError("need an even width and one position for each token")
        if not positions.any():
            return x.clone()
        m = x.shape[-1] // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64, device=x.device) / m)
        angles = positions.double()[:, None] * omega
        cos, sin = angles.cos().float(), angles.sin().float()
        wide = x.float()
        a, b = wide[..., 0::2], wide[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
