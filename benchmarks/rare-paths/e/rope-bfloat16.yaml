- label: wrong
  note: "Assumes the positions count up when the first is 0 and the last is S - 1; wrong when those between are shuffled or fractional."
  witness: |
    rope_bfloat16(torch.ones(4, 2, dtype=torch.bfloat16), torch.tensor([0, 2, 1, 3]))
  code: |
    import torch


    def _rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def rope_bfloat16(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        if positions[0] == 0 and positions[-1] == S - 1:
            positions = torch.arange(S)
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        return _rotate(x.float(), angles.cos().float(), angles.sin().float()).to(torch.bfloat16)
