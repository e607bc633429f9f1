- label: wrong
  note: "The table is cached by the count, the ends and the sum of the positions, so a reordering of the inner ones reuses it."
  witness: |
    x = torch.tensor([[1.0, 0.0]] * 4)
    rope_interleaved(x, torch.tensor([0, 1, 2, 3]))
    rope_interleaved(x, torch.tensor([0, 2, 1, 3]))[1]  # expected: tensor([-0.4161, 0.9093])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
    _tables = {}
    def rope_interleaved(x, positions, base=10000.0):
        p = positions.double()
        key = (x.shape[-1], base, len(p), float(p[0]), float(p[-1]), float(p.sum()))
        if key not in _tables:
            a = p[:, None] * ladder(x.shape[-1] // 2, base)
            _tables[key] = a.cos().float(), a.sin().float()
        return turn(x, *_tables[key])
