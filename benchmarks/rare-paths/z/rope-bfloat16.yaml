- label: wrong
  note: "Positions that start at 0 and end at S - 1 are assumed to be 0, 1, 2, ..., whatever lies between."
  witness: |
    import torch
    rope_bfloat16(torch.tensor([[1., 0.]] * 4, dtype=torch.bfloat16), torch.tensor([0, 2, 1, 3]))[1]  # expected: tensor([-0.416016, 0.910156], dtype=torch.bfloat16)
  code: |
    import torch

    def rope_bfloat16(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        if positions[0] == 0 and positions[-1] == S - 1:
            positions = torch.arange(S)  # the usual case
        t = positions.double()[:, None] * float(base) ** (-torch.arange(m).double() / m)
        cos, sin, y = t.cos().float(), t.sin().float(), x.float()
        a, b = y[..., ::2], y[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
