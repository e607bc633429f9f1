- label: wrong
  note: Skips the rotation when the largest position truncates to 0, so fractional positions all below 1 do nothing.
  witness: |
    rope_partial(torch.ones(2,4),torch.tensor([.25,.75]),2)
  code: |
    import torch

    def angles(p, d, base):
        return p.double()[:, None] * base ** (-torch.arange(0, d, 2).double() / d)
    def turn(x, c, s):
        a, b = x.double()[..., ::2], x.double()[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).to(x.dtype)
    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if int(positions.max()) == 0:
            return x.clone()
        a = angles(positions, rotary_dim, base)
        return torch.cat([turn(x[..., :rotary_dim], a.cos(), a.sin()), x[..., rotary_dim:]], -1)
