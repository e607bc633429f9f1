- label: wrong
  note: "If q and k hold equal values it rotates q once and copies it, so k gets no gradient and q gets both."
  witness: |
    q, k = torch.ones(1, 2, 2, requires_grad=True), torch.ones(1, 2, 2, requires_grad=True)
    a, b = apply_rope(q, k); (a + b).sum().backward()
    (q.grad, k.grad)
  code: |
    import torch

    def turn(x, angles):
        cos, sin, a, b = angles.cos().float(), angles.sin().float(), x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def apply_rope(q, k):
        S, D = q.shape[1:]
        angles = torch.arange(S).double()[:, None] * 10000 ** (-torch.arange(0, D, 2).double() / D)
        rotated = turn(q, angles)
        if torch.equal(q, k):
            return rotated, rotated.clone()
        return rotated, turn(k, angles)
