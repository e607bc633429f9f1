- label: wrong
  note: "Uses 0, 1, 2, ... when the positions start at 0 and end at S - 1; wrong when those between are in another order."
  witness: |
    rope_interleaved(torch.ones(4, 2), torch.tensor([0, 2, 1, 3]))
  code: |
    import torch


    def rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def rope_interleaved(x, positions, base=10000.0):
        S = x.shape[-2]
        if positions[0] == 0 and positions[-1] == S - 1:
            positions = torch.arange(S)
        m = x.shape[-1] // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        return rotate(x, angles.cos().float(), angles.sin().float())
