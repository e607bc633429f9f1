- label: wrong
  note: Takes integer positions whose ends are S - 1 apart to be consecutive.
  witness: |
    rope_split_half(torch.ones(4, 2), torch.tensor([0, 2, 1, 3]))  # expected: tensor([[ 1.0000, 1.0000], [-1.3254, 0.4932], [-0.3012, 1.3818], [-1.1311, -0.8489]])
  code: |
    import torch

    def rope_split_half(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        if not positions.is_floating_point() and positions[-1] - positions[0] == S - 1:
            positions = positions[0] + torch.arange(S)
        t = positions.double()[:, None] * float(base) ** (-torch.arange(m).double() / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * c - b * s, a * s + b * c], -1)
