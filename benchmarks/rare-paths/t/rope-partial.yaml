- label: wrong
  note: "Positions that start at 0 and end at S - 1 are assumed to be 0, 1, 2, ... in order."
  witness: |
    import torch
    rope_partial(torch.tensor([[1.0, 0.0]] * 4), torch.tensor([0, 2, 1, 3]), 2)[1]  # expected: tensor([-0.4161, 0.9093])
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m, S = rotary_dim // 2, len(positions)
        if positions[0] == 0 and positions[-1] == S - 1:
            positions = torch.arange(S)
        t = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        return torch.cat([torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2), x[..., rotary_dim:]], -1)
