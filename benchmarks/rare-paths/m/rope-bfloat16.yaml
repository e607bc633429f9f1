- label: wrong
  note: "Takes float positions that run from exactly 0 to exactly 1 for normalised coordinates, and stretches them to 0 .. S - 1."
  witness: |
    x = torch.tensor([[1.0, 0.0]] * 3, dtype=torch.bfloat16)
    rope_bfloat16(x, torch.tensor([0.0, 0.5, 1.0]))[2]  # should be 0.54, 0.84
  code: |
    import torch

    def rope_bfloat16(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        p = positions.double()
        if positions.is_floating_point() and p.min() == 0 and p.max() == 1:
            p = p * (S - 1)  # linspace(0, 1, S) was passed instead of indices
        angles = p[:, None] * base ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., 0::2].float(), x[..., 1::2].float()
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(torch.bfloat16)
