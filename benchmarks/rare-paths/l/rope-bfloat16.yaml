- label: wrong
  note: "If the last position is S - 1 past the first, it assumes a consecutive run, even when those between are shuffled or repeated."
  witness: |
    rope_bfloat16(torch.ones(4, 2, dtype=torch.bfloat16), torch.tensor([0, 2, 1, 3]))
  code: |
    import torch

    def turn(x, angles):
        cos, sin, a, b = angles.cos().float(), angles.sin().float(), x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_bfloat16(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        p = positions.double()
        if p[-1] - p[0] == S - 1:
            p = p[0] + torch.arange(S).double()
        return turn(x.float(), p[:, None] * base ** (-torch.arange(m).double() / m)).bfloat16()
