- label: wrong
  note: "Angles are cached by the positions' length, ends and sum; a reordered middle is stale."
  witness: |
    x=torch.ones(4,2); torch.equal(rope_interleaved(x,torch.tensor([0,1,2,3])),rope_interleaved(x,torch.tensor([0,2,1,3])))  # expected: False
  code: |
    import torch
    def turn(x, c, s):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    CACHE = {}
    def rope_interleaved(x, positions, base=10000.0):
        p = positions.double()
        key = x.shape[-2:], base, p[0].item(), p[-1].item(), p.sum().item()
        if key not in CACHE:
            a = p[:, None] * ladder(x.shape[-1] // 2, base)
            CACHE[key] = a.cos().float(), a.sin().float()
        return turn(x, *CACHE[key])
