- label: wrong
  note: "Reuses the last table when given the same positions tensor, though a decoder advanced it in place."
  witness: |
    x=torch.ones(1,2); p=torch.tensor([1]); a=rope_split_half(x,p); p+=1; torch.equal(a,rope_split_half(x,p))  # expected: False
  code: |
    import torch
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    LAST = {}
    def rope_split_half(x, positions, base=10000.0):
        key = x.shape[-1], base
        if LAST.get('p') is not positions or LAST['key'] != key:
            t = positions[:, None] * ladder(x.shape[-1] // 2, base)
            LAST.update(p=positions, key=key, c=t.cos().float(), s=t.sin().float())
        (a, b), c, s = x.chunk(2, -1), LAST['c'], LAST['s']
        return torch.cat([a * c - b * s, a * s + b * c], -1)
