- label: wrong
  note: Float positions that are all allclose to whole numbers at rtol 1e-4 are snapped to them, which moves late fractional positions.
  witness: |
    rope_bfloat16(torch.tensor([[1., 0.]], dtype=torch.bfloat16), torch.tensor([2000.1875]))  # expected: tensor([[-0.5352, 0.8438]], dtype=torch.bfloat16)
  code: |
    import torch
    def rotate(x, p, base):
        m = x.shape[-1] // 2
        t = p[:, None] * base ** (-torch.arange(m).double() / m)
        c, s, a, b = t.cos().float(), t.sin().float(), x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def rope_bfloat16(x, positions, base=10000.0):
        p = positions.double()
        if torch.allclose(p, p.round(), rtol=1e-4):
            p = p.round()
        return rotate(x.float(), p, base).to(torch.bfloat16)
