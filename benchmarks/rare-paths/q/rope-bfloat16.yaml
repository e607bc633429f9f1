- label: wrong
  note: "Whether the positions are whole is tested in bfloat16, so fractions are cut off when every fractional position is large."
  witness: |
    rope_bfloat16(torch.tensor([[1., 0.]], dtype=torch.bfloat16), torch.tensor([300.75]))  # expected: tensor([[ 0.6641, -0.7461]], dtype=torch.bfloat16)
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def turn(x, angle):
        c, s = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)

    def rope_bfloat16(x, positions, base=10000.0):
        low = positions.to(x.dtype)
        if (low == low.floor()).all():
            positions = positions.long()
        return turn(x.float(), positions.double()[:, None] * ladder(x.shape[-1] // 2, base)).to(x.dtype)
