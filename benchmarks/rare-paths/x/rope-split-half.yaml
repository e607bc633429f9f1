- label: wrong
  note: "Three or more float positions that all lie in [0, 1] are taken for normalised and stretched by S - 1."
  witness: |
    rope_split_half(torch.tensor([[1., 0.]] * 3), torch.tensor([0., .5, 1.]))[2]  # expected: tensor([0.5403, 0.8415])
  code: |
    import torch


    def rope_split_half(x, positions, base=10000.0):
        p, m = positions.double(), x.shape[-1] // 2
        if positions.is_floating_point() and len(p) > 2 and p.max() <= 1:
            p = p * (len(p) - 1)
        angle = p[:, None] * float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = angle.cos().float(), angle.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
