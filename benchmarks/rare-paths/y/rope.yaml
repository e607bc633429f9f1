- label: wrong
  note: "When q and k hold equal values only q is rotated and copied, so k's gradient goes to q."
  witness: |
    q, k = torch.ones(1, 1, 2, requires_grad=True), torch.ones(1, 1, 2, requires_grad=True)
    sum(apply_rope(q, k)).sum().backward()
    q.grad  # expected: [[[1, 1]]]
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
        return out, out.clone() if torch.equal(q, k) else turn(k)
