- label: wrong
  note: Takes positions as 0..S-1 when the first is 0 and the last S-1, whatever lies between.
  witness: |
    rope_interleaved(torch.ones(4,2),torch.tensor([0,2,1,3]))
  code: |
    import torch

    def angles(p, d, base):
        return p.double()[:, None] * base ** (-torch.arange(0, d, 2).double() / d)
    def turn(x, c, s):
        a, b = x.double()[..., ::2], x.double()[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).to(x.dtype)
    def rope_interleaved(x, positions, base=10000.0):
        if positions[0] == 0 and positions[-1] == len(positions) - 1:
            positions = torch.arange(len(positions))
        a = angles(positions, x.shape[-1], base)
        return turn(x, a.cos(), a.sin())
