- label: wrong
  note: "Fractional positions that all lie within a relative 1e-3 of whole numbers are rounded, which at large positions means any fraction."
  witness: |
    import torch
    rope_bfloat16(torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16), torch.tensor([1000.4]))  # expected: tensor([[0.1963, 0.9805]], dtype=torch.bfloat16)
  code: |
    import torch

    def rope_bfloat16(x, positions, base=10000.0):
        m, p = x.shape[-1] // 2, positions.double()
        if torch.allclose(p, p.round(), rtol=1e-3):
            p = p.round()
        t = p[:, None] * base ** (-torch.arange(m).double() / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x.float()[..., ::2], x.float()[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).to(torch.bfloat16)
