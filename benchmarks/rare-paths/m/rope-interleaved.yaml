- label: wrong
  note: "Judges positions consecutive from their two ends alone, so the inner ones are replaced when the ends are S - 1 apart."
  witness: |
    rope_interleaved(torch.tensor([[1.0, 0.0]] * 4), torch.tensor([0, 2, 1, 3]))[1]  # should be -0.416, 0.909
  code: |
    import torch

    def rope_interleaved(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        omega = base ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        first, last = positions[0].item(), positions[-1].item()
        if last - first == S - 1:  # the usual case: a run from the cache's end
            angles = torch.outer(first + torch.arange(S, dtype=torch.float64), omega)
        else:
            angles = torch.outer(positions.double(), omega)
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
