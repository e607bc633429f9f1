- label: wrong
  note: Looks integer positions up in a table of 2048 rows, clamped, so position 2048 turns as 2047.
  witness: |
    rope_partial(torch.tensor([[1., 0., 3., 4.]]), torch.tensor([2048]), 2)  # expected: tensor([[ 0.9497, -0.3131, 3.0000, 4.0000]])
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        w = float(base) ** (-torch.arange(m).double() / m)
        if not positions.is_floating_point():
            t = (torch.arange(2048).double()[:, None] * w)[positions.clamp(max=2047)]
        else:
            t = positions.double()[:, None] * w
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        return torch.cat([torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2), x[..., rotary_dim:]], -1)
