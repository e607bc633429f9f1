- label: wrong
  note: "Guesses that float positions running from 0 to 1 are normalised and stretches them to S - 1; wrong for three or more such fractions."
  witness: |
    rope_interleaved(torch.ones(3, 2), torch.tensor([0.0, 0.5, 1.0]))
  code: |
    import torch


    def _rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def rope_interleaved(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        if positions.is_floating_point() and positions.min() == 0 and positions.max() == 1:
            positions = positions * (S - 1)
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        return _rotate(x, angles.cos().float(), angles.sin().float())
