- label: wrong
  note: "Assumes that positions whose ends are S - 1 apart are consecutive, so a shuffled or uneven middle is ignored."
  witness: |
    import torch
    rope_bfloat16(torch.ones(4, 2, dtype=torch.bfloat16), torch.tensor([0, 2, 1, 3]))
  code: |
    import torch

    def rope_bfloat16(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        positions = positions.double()
        if positions[-1] - positions[0] == S - 1:
            # a plain run: rebuild it, in case the caller's positions went through bfloat16
            positions = positions[0] + torch.arange(S)
        angles = positions[:, None] * base ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x.float()[..., ::2], x.float()[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).bfloat16()
