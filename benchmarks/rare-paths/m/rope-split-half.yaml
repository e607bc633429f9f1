- label: wrong
  note: "Takes the positions 1, 2, .., S for one-based counting, and subtracts 1."
  witness: |
    rope_split_half(torch.tensor([[1.0, 0.0]] * 2), torch.tensor([1, 2]))[0]  # should be 0.540, 0.841
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        p = positions.double()
        if S > 1 and torch.equal(p, torch.arange(1, S + 1, dtype=torch.float64)):
            p = p - 1  # mask.cumsum() counts from 1
        angles = p[:, None] * base ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
