- label: wrong
  note: "Reads a 4-D input as (B, S, heads, D) when axis 1 is as long as the positions; wrong when heads = S > 1."
  witness: |
    rope_split_half(torch.ones(1, 3, 3, 4), torch.arange(3))
  code: |
    import torch


    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        if x.ndim == 4 and x.shape[1] == len(positions):
            angles = angles[:, None]
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
