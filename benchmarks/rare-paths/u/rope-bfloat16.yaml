- label: wrong
  note: Stores positions up to 256 in bfloat16, believing them exact, which fractions are not.
  witness: |
    rope_bfloat16(torch.tensor([[1., 0.]], dtype=torch.bfloat16), torch.tensor([200.5]))  # expected: tensor([[ 0.8477, -0.5312]], dtype=torch.bfloat16)
  code: |
    import torch

    def rope_bfloat16(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        if positions.max() <= 256:
            positions = positions.to(x.dtype)
        t = positions.double()[:, None] * float(base) ** (-torch.arange(m).double() / m)
        c, s = t.cos().float(), t.sin().float()
        y = x.float()
        a, b = y[..., ::2], y[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).to(x.dtype)
