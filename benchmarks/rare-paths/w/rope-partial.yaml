- label: wrong
  note: "The shortcut for position 0 truncates to an int, so nothing turns when every position is a fraction below 1."
  witness: |
    rope_partial(torch.tensor([[1., 0., 1., 0.]]), torch.tensor([0.75]), 2)  # expected: tensor([[0.7317, 0.6816, 1.0000, 0.0000]])
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if int(positions.max()) == 0:
            return x.clone()
        x, rest = x[..., :rotary_dim], x[..., rotary_dim:]
        m = x.shape[-1] // 2
        angle = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        cos, sin = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2].float(), x[..., 1::2].float()
        return torch.cat([torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2), rest], -1)
