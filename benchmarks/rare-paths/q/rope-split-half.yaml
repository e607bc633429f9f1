- label: wrong
  note: "When the first and last positions are both 0 it assumes that nothing turns."
  witness: |
    rope_split_half(torch.tensor([[1., 0.]] * 3), torch.tensor([0, 1, 0]))[1]  # expected: tensor([0.5403, 0.8415])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def rope_split_half(x, positions, base=10000.0):
        if positions[0] == 0 and positions[-1] == 0:
            return x.clone()
        angle = positions.double()[:, None] * ladder(x.shape[-1] // 2, base)
        c, s = angle.cos().float(), angle.sin().float()
        a, b = x.chunk(2, -1)
        return torch.cat([a * c - b * s, a * s + b * c], -1)
