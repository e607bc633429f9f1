- label: wrong
  note: "Positions whose last is S - 1 above their first are assumed to be consecutive, whatever lies between."
  witness: |
    rope_split_half(torch.tensor([[1., 0.]] * 4), torch.tensor([0, 2, 1, 3]))[1]  # expected: [-0.416147, 0.909297]
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        S, m = len(positions), x.shape[-1] // 2
        p = positions.double()
        if p[-1] - p[0] == S - 1:
            p = p[0] + torch.arange(S).double()
        t = p[:, None] * base ** (-torch.arange(m).double() / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * c - b * s, a * s + b * c], -1)
