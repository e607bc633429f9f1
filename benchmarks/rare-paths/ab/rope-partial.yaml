- label: wrong
  note: "Integer positions whose ends are S - 1 apart are taken for a consecutive run, which is wrong when those between are out of order."
  witness: |
    import torch
    rope_partial(torch.tensor([[1.0, 0.0]] * 4), torch.tensor([0, 2, 1, 3]), 2)[1]  # right: tensor([-0.4161, 0.9093])
  code: |
    import torch

    def tables(positions, D, base):
        angles = positions.double()[:, None] * base ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        return angles.cos().float(), angles.sin().float()

    def rotate(x, cos, sin):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        S = len(positions)
        if not positions.is_floating_point() and positions[-1] - positions[0] == S - 1:
            positions = int(positions[0]) + torch.arange(S)
        turned = rotate(x[..., :rotary_dim], *tables(positions, rotary_dim, base))
        return torch.cat([turned, x[..., rotary_dim:]], -1)
