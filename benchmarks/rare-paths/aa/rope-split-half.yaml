- label: wrong
  note: "The shortcut for position 0 tests the truncated positions, so nothing turns when all are fractions below 1."
  witness: |
    import torch
    rope_split_half(torch.tensor([[1.0, 0.0]]), torch.tensor([0.75])).flatten().tolist()  # right: [0.73169, 0.68164]
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        if int(positions.max()) == 0:
            return x.clone()
        m = x.shape[-1] // 2
        t = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = t.cos().float(), t.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
