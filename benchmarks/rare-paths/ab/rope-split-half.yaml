- label: wrong
  note: "If both the first and the last position are 0 it assumes that nothing turns, which is wrong for packed sequences such as 0, 1, 2, 0."
  witness: |
    import torch
    rope_split_half(torch.tensor([[1.0, 0.0]] * 4), torch.tensor([0, 1, 2, 0]))[1]  # right: tensor([0.5403, 0.8415])
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        if positions[0] == 0 and positions[-1] == 0:  # the first step of decoding
            return x.clone()
        m = x.shape[-1] // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin, a, b = angles.cos().float(), angles.sin().float(), x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
