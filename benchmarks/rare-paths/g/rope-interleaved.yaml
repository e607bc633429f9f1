- label: wrong
  note: "Float positions that span exactly 0 to 1 are taken for normalised coordinates and multiplied by S - 1."
  witness: |
    import torch
    rope_interleaved(torch.ones(3, 2), torch.tensor([0.0, 0.5, 1.0]))
  code: |
    import torch

    def rope_interleaved(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if positions.is_floating_point() and positions.min() == 0 and positions.max() == 1:
            positions = positions * (S - 1)  # linspace(0, 1, S): back to steps
        angles = positions.double()[:, None] * base ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
