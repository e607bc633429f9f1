- label: wrong
  note: "Integer positions are looked up in a table of 2048 rows, so position 2048 is turned as 2047."
  witness: |
    rope_partial(torch.tensor([[1., 0.]]), torch.tensor([2048]), 2)  # expected: [[0.949734, -0.313057]]
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        w = base ** (-torch.arange(m).double() / m)
        if positions.is_floating_point():
            t = positions.double()[:, None] * w
        else:
            t = (torch.arange(2048)[:, None] * w)[positions.clamp(max=2047)]
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
