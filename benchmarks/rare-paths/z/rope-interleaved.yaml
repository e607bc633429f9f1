- label: wrong
  note: "Positions that are all relatively close to whole numbers are rounded, so small fractions at late positions are lost."
  witness: |
    import torch
    rope_interleaved(torch.tensor([[1., 0.]]), torch.tensor([2000.1875]))  # expected: tensor([[-0.534382, 0.845243]])
  code: |
    import torch

    def rope_interleaved(x, positions, base=10000.0):
        m, p = x.shape[-1] // 2, positions.double()
        if torch.allclose(p, p.round(), rtol=1e-4):
            p = p.round()  # whole numbers stored as floats
        t = p[:, None] * float(base) ** (-torch.arange(m).double() / m)
        cos, sin = t.cos().float(), t.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
