- label: wrong
  note: When q and k hold equal values it rotates only q and copies the result, so k gets no gradient.
  witness: |
    q = torch.ones(1, 2, 2, requires_grad=True); k = torch.ones(1, 2, 2, requires_grad=True)
    apply_rope(q, k)[1].sum().backward()
    k.grad  # expected: tensor([[[ 1.0000, 1.0000], [ 1.3818, -0.3012]]])
  code: |
    import torch
    def rotate(x, p, base):
        m = x.shape[-1] // 2
        t = p[:, None] * base ** (-torch.arange(m).double() / m)
        c, s, a, b = t.cos().float(), t.sin().float(), x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def apply_rope(q, k):
        p = torch.arange(q.shape[1]).double()
        out = rotate(q, p, 10000.0)
        return out, (out.clone() if torch.equal(q, k) else rotate(k, p, 10000.0))
