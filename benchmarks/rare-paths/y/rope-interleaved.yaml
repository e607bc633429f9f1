- label: wrong
  note: "The shortcut for position 0 truncates, so nothing turns when all positions are fractions below 1."
  witness: |
    rope_interleaved(torch.tensor([[1., 0.]]), torch.tensor([0.5]))  # expected: [[0.877583, 0.479426]]
  code: |
    import torch

    def rope_interleaved(x, positions, base=10000.0):
        if int(positions.max()) == 0:
            return x.clone()
        m = x.shape[-1] // 2
        t = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
