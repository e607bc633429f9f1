- label: wrong
  note: Clamps positions to 2047, so position 2048 is off by one step.
  witness: |
    rope_bfloat16(torch.ones(2,2).bfloat16(),torch.tensor([2047,2048]))
  code: |
    import torch

    def angles(p, d, base):
        return p.double()[:, None] * base ** (-torch.arange(0, d, 2).double() / d)
    def turn(x, c, s):
        a, b = x.double()[..., ::2], x.double()[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).to(x.dtype)
    def rope_bfloat16(x, positions, base=10000.0):
        a = angles(positions.clamp(0, 2047), x.shape[-1], base)
        return turn(x, a.cos(), a.sin())
