- label: wrong
  note: "Looks at only the first 8 positions to decide that all are whole, so fractions that begin later are cut off."
  witness: |
    rope_split_half(torch.ones(10, 2), torch.tensor([0, 1, 2, 3, 4, 5, 6, 7, 7.5, 8]))[8]
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = base ** (-torch.arange(m).double() / m)
        if (positions[:8] % 1 == 0).all():
            steps, index = positions.long().unique(return_inverse=True)
            angles = (steps[:, None] * omega)[index]
        else:
            angles = positions.double()[:, None] * omega
        cos, sin, a, b = angles.cos().float(), angles.sin().float(), x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
