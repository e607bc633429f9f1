- label: wrong
  note: "Integer positions whose ends are S - 1 apart are taken to be consecutive, whatever lies between."
  witness: |
    rope_interleaved(torch.tensor([[1., 0.]] * 4), torch.tensor([0, 2, 1, 3]))  # expected: tensor([[ 1.0000, 0.0000], [-0.4161, 0.9093], [ 0.5403, 0.8415], [-0.9900, 0.1411]])
  code: |
    import torch

    def rope_interleaved(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        if not positions.is_floating_point() and positions[-1] - positions[0] == S - 1:
            positions = torch.arange(S) + positions[0]
        t = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
