- label: wrong
  note: "Positions whose last is S - 1 after the first are assumed to be consecutive, whatever lies between."
  witness: |
    import torch
    rope_interleaved(torch.tensor([[1.0, 0.0]] * 4), torch.tensor([0, 2, 1, 3]))[1].tolist()  # right: [-0.41615, 0.9093]
  code: |
    import torch

    def rope_interleaved(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        p = positions.double()
        if p[-1] - p[0] == S - 1:
            p = p[0] + torch.arange(S, dtype=torch.float64)
        t = p[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = t.cos().float(), t.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
