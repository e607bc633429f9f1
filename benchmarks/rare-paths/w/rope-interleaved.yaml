- label: wrong
  note: "Positions whose ends are S - 1 apart are assumed to be consecutive."
  witness: |
    rope_interleaved(torch.tensor([[1., 0.]] * 4), torch.tensor([0, 2, 1, 3]))  # expected: tensor([[ 1.0000, 0.0000], [-0.4161, 0.9093], [ 0.5403, 0.8415], [-0.9900, 0.1411]])
  code: |
    import torch

    def rope_interleaved(x, positions, base=10000.0):
        S = len(positions)
        if positions[-1] - positions[0] == S - 1:
            positions = positions[0] + torch.arange(S)
        m = x.shape[-1] // 2
        angle = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        cos, sin = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2].float(), x[..., 1::2].float()
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
