- label: wrong
  note: "Positions whose last is S - 1 past the first are assumed consecutive, whatever lies between."
  witness: |
    rope_interleaved(torch.tensor([[1., 0.]] * 4), torch.tensor([0, 2, 1, 3]))[1]  # expected: tensor([-0.4161, 0.9093])
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        p, m = positions.double(), x.shape[-1] // 2
        if p[-1] - p[0] == len(p) - 1:
            p = p[0] + torch.arange(len(p))
        angle = p[:, None] * float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
