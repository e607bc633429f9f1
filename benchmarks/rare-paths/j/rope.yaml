- label: wrong
  note: "When q and k hold equal values only q is rotated and then copied, so k's gradient goes to q."
  witness: |
    q, k = torch.ones(1, 2, 2, requires_grad=True), torch.ones(1, 2, 2, requires_grad=True)
    apply_rope(q, k)[1].sum().backward()
    k.grad
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def apply_rope(q, k):
        S, D = q.shape[1:]
        angles = torch.arange(S)[:, None] * ladder(10000, D // 2)
        rotated = turn(q, angles)
        if torch.equal(q, k):
            return rotated, rotated.clone()
        return rotated, turn(k, angles)
