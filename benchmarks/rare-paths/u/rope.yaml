- label: wrong
  note: Rotates once when q and k are equal in value, so k's gradient goes to q.
  witness: |
    q = torch.ones(1, 2, 2, requires_grad=True)
    k = torch.ones(1, 2, 2, requires_grad=True)
    sum(t.sum() for t in apply_rope(q, k)).backward()
    q.grad  # expected: tensor([[[ 1.0000, 1.0000], [ 1.3818, -0.3012]]])
  code: |
    import torch

    def apply_rope(q, k):
        S, D = q.shape[1:]
        t = torch.arange(S).double()[:, None] * 10000 ** (-torch.arange(0, D, 2).double() / D)
        c, s = t.cos().float(), t.sin().float()
        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
        out = turn(q)
        return out, out.clone() if torch.equal(q, k) else turn(k)
