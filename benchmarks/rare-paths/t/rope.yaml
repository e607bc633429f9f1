- label: wrong
  note: "If q and k hold equal values the rotated q is returned for both, so k gets no gradient and q gets both."
  witness: |
    import torch
    q, k = torch.ones(1, 2, 2, requires_grad=True), torch.ones(1, 2, 2, requires_grad=True)
    a, b = apply_rope(q, k)
    (a.sum() + b.sum()).backward()
    (q.grad, k.grad)  # expected: (tensor([[[ 1.0000, 1.0000], [ 1.3818, -0.3012]]]), tensor([[[ 1.0000, 1.0000], [ 1.3818, -0.3012]]]))
  code: |
    import torch

    def apply_rope(q, k):
        _, S, D = q.shape
        t = torch.arange(S)[:, None] * 10000 ** (-torch.arange(0, D, 2).double() / D)
        c, s = t.cos().float(), t.sin().float()

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)

        out = turn(q)
        if torch.equal(q, k):
            return out, out.clone()
        return out, turn(k)
