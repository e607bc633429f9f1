- label: wrong
  note: "It tests in bfloat16 whether positions are whole, so fractions are cut off when every fractional position is above 128."
  witness: |
    rope_bfloat16(torch.tensor([[1., 0.]], dtype=torch.bfloat16), torch.tensor([300.5]))  # expected: tensor([[ 0.4590, -0.8867]], dtype=torch.bfloat16)
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        if (positions.to(x.dtype) % 1 == 0).all():
            positions = positions.long()
        m = x.shape[-1] // 2
        angle = positions.double()[:, None] * float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = angle.cos().float(), angle.sin().float()
        a, b = x.float()[..., ::2], x.float()[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
