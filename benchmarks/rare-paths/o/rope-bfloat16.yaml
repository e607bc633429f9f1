- label: wrong
  note: "A table of 2048 rows serves integer positions, clamped, so position 2048 is read as 2047."
  witness: |
    rope_bfloat16(torch.tensor([[1.,0]]).bfloat16(),torch.tensor([2048]))  # expected: 0.95, -0.31
  code: |
    import torch
    def turn(x, c, s):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def rope_bfloat16(x, positions, base=10000.0):
        w = ladder(x.shape[-1] // 2, base)
        if positions.is_floating_point():
            a = positions[:, None] * w
        else:
            a = (torch.arange(2048)[:, None] * w)[positions.clamp(max=2047)]
        return turn(x.float(), a.cos().float(), a.sin().float()).to(x.dtype)
