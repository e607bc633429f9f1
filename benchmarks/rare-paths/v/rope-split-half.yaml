- label: wrong
  note: "Float positions that are all close to whole numbers under a relative tolerance are rounded, which swallows real fractions at large positions."
  witness: |
    rope_split_half(torch.tensor([[1., 0.]]), torch.tensor([2000.125]))  # expected: tensor([[-0.4805, 0.8770]])
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        p = positions.double()
        if torch.allclose(p, p.round(), rtol=1e-4):  # whole numbers stored as floats
            p = p.round()
        t = p[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * c - b * s, a * s + b * c], -1)
