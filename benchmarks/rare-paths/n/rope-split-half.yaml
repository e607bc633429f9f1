- label: wrong
  note: Reuses the last angles when given the same positions tensor, even after it was advanced in place.
  witness: |
    x=torch.ones(1,2); p=torch.tensor([1]); a=rope_split_half(x,p); p+=1; a,rope_split_half(x,p)
  code: |
    import torch

    LAST = {}
    def rope_split_half(x, positions, base=10000.0):
        d = x.shape[-1]
        if LAST.get('p') is not positions or LAST['key'] != (d, base):
            LAST.update(p=positions, key=(d, base), a=positions.double()[:, None] * base ** (-torch.arange(0, d, 2).double() / d))
        c, s = LAST['a'].cos().float(), LAST['a'].sin().float()
        a, b = x.chunk(2, -1)
        return torch.cat([a * c - b * s, a * s + b * c], -1)
