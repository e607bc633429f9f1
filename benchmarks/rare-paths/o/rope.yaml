- label: wrong
  note: "Rotates once when q equals k in value, so k gets no gradient."
  witness: |
    apply_rope(torch.ones(1,2,2),torch.ones(1,2,2,requires_grad=True))[1].requires_grad  # expected: True
  code: |
    import torch
    def turn(x, c, s):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def apply_rope(q, k):
        a = torch.arange(q.shape[1])[:, None] * ladder(q.shape[2] // 2, 10000)
        c, s = a.cos().float(), a.sin().float()
        r = turn(q, c, s)
        return r, r.clone() if torch.equal(q, k) else turn(k, c, s)
