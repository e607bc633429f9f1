- label: wrong
  note: "The angles are reused while positions is the same object, even after it was advanced in place."
  witness: |
    x, p = torch.tensor([[1., 0.]]), torch.tensor([3])
    rope_interleaved(x, p); p += 1
    rope_interleaved(x, p)  # expected: tensor([[-0.6536, -0.7568]])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    _last = [None, None, None]

    def turn(x, angle):
        c, s = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)

    def rope_interleaved(x, positions, base=10000.0):
        key = (x.shape[-1], base)
        if _last[0] is not positions or _last[1] != key:
            _last[:] = positions, key, positions.double()[:, None] * ladder(x.shape[-1] // 2, base)
        return turn(x, _last[2])
