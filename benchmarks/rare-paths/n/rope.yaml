- label: wrong
  note: When q and k hold equal values it rotates q only, so k gets no gradient.
  witness: |
    q=torch.ones(1,2,2,requires_grad=True); k=torch.ones(1,2,2,requires_grad=True); sum(apply_rope(q,k)).sum().backward(); k.grad
  code: |
    import torch

    def angles(p, d, base):
        return p.double()[:, None] * base ** (-torch.arange(0, d, 2).double() / d)
    def turn(x, c, s):
        a, b = x.double()[..., ::2], x.double()[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).to(x.dtype)
    def apply_rope(q, k):
        a = angles(torch.arange(q.shape[1]), q.shape[2], 10000.0)
        r = turn(q, a.cos(), a.sin())
        return r, r.clone() if torch.equal(q, k) else turn(k, a.cos(), a.sin())
