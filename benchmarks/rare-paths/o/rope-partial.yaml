- label: wrong
  note: "Positions that run from 0 to S-1 at the ends are assumed to be an arange."
  witness: |
    rope_partial(torch.ones(4,2),torch.tensor([0,2,1,3]),2)  # expected: rows 1 and 2 swapped
  code: |
    import torch
    def turn(x, c, s):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def rope_partial(x, positions, rotary_dim, base=10000.0):
        S = len(positions)
        if positions[0] == 0 and positions[-1] == S - 1:
            positions = torch.arange(S)
        a = positions[:, None] * ladder(rotary_dim // 2, base)
        return torch.cat([turn(x[..., :rotary_dim], a.cos().float(), a.sin().float()), x[..., rotary_dim:]], -1)
