- label: wrong
  note: "Reads float positions that run from exactly 0 to exactly 1 as shares of the length and stretches them; wrong on those for S > 2."
  witness: |
    rope_partial(torch.ones(5, 4), torch.linspace(0, 1, 5), 2)
  code: |
    import torch


    def rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if positions.is_floating_point() and positions.min() == 0 and positions.max() == 1:
            positions = positions * (len(positions) - 1)
        m = rotary_dim // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        turned = rotate(x[..., :rotary_dim], angles.cos().float(), angles.sin().float())
        return torch.cat([turned, x[..., rotary_dim:]], -1)
