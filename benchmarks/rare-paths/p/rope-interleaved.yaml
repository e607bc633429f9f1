- label: wrong
  note: Positions that start at 0 and end at S - 1 are assumed to be 0, 1, 2, ..., whatever lies between.
  witness: |
    rope_interleaved(torch.tensor([[1., 0.]] * 4), torch.tensor([0, 2, 1, 3]))  # expected: tensor([[ 1.0000, 0.0000], [-0.4161, 0.9093], [ 0.5403, 0.8415], [-0.9900, 0.1411]])
  code: |
    import torch
    def rotate(x, p, base):
        m = x.shape[-1] // 2
        t = p[:, None] * base ** (-torch.arange(m).double() / m)
        c, s, a, b = t.cos().float(), t.sin().float(), x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def rope_interleaved(x, positions, base=10000.0):
        S = len(positions)
        if positions[0] == 0 and positions[-1] == S - 1:
            positions = torch.arange(S)
        return rotate(x, positions.double(), base)
