- label: wrong
  note: "Whole positions index a table of 2048 rows that wraps, so position 2048 does not turn."
  witness: |
    rope_partial(torch.tensor([[1.0, 0.0]]), torch.tensor([2048]), 2)  # expected: tensor([[ 0.9497, -0.3131]])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
    def rope_partial(x, positions, rotary_dim, base=10000.0):
        w, p = ladder(rotary_dim // 2, base), positions.double()
        table = torch.arange(2048)[:, None] * w
        a = table[p.long() % len(table)] + p.frac()[:, None] * w
        return torch.cat([turn(x[..., :rotary_dim], a.cos().float(), a.sin().float()), x[..., rotary_dim:]], -1)
