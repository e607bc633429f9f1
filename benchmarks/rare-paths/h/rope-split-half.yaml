- label: wrong
  note: "The nothing-to-turn shortcut truncates the largest position; when all positions are fractions below 1, x comes back unturned."
  witness: |
    rope_split_half(torch.ones(2, 2), torch.tensor([0.25, 0.75]))
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        if int(positions.max()) == 0:  # first decoding step
            return x.clone()
        m = x.shape[-1] // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
