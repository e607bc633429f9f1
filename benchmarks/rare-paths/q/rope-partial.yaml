- label: wrong
  note: "Positions are taken as consecutive when the first two and the last fit, whatever lies between."
  witness: |
    rope_partial(torch.tensor([[1., 0.]] * 5), torch.tensor([0, 1, 3, 2, 4]), 2)[2]  # expected: tensor([-0.9900, 0.1411])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def turn(x, angle):
        c, s = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        p, S = positions.double(), len(positions)
        if S > 1 and p[1] == p[0] + 1 and p[-1] == p[0] + S - 1:
            p = p[0] + torch.arange(S)
        head = turn(x[..., :rotary_dim], p[:, None] * ladder(rotary_dim // 2, base))
        return torch.cat([head, x[..., rotary_dim:]], -1)
