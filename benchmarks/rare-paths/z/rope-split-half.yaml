- label: wrong
  note: "A 4-D input whose second axis has length S is guessed to be (B, S, heads, D), so with as many heads as tokens the positions go along the heads."
  witness: |
    import torch
    rope_split_half(torch.ones(1, 2, 2, 2), torch.tensor([0, 1]))[0, 0]  # expected: tensor([[ 1.000000, 1.000000], [-0.301169, 1.381773]])
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        t = positions.double()[:, None] * float(base) ** (-torch.arange(m).double() / m)
        if x.ndim == 4 and x.shape[1] == len(positions):
            t = t[:, None]  # (B, S, heads, D)
        cos, sin = t.cos().float(), t.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
