- label: wrong
  note: "When several tokens all share one position nothing is rotated, on the ground that only gaps matter."
  witness: |
    import torch
    rope_partial(torch.tensor([[1., 0.], [1., 0.]]), torch.tensor([3, 3]), 2)  # expected: tensor([[-0.989992, 0.141120], [-0.989992, 0.141120]])
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if len(positions) > 1 and not positions.diff().any():
            return x.clone()  # no gaps to encode
        m = rotary_dim // 2
        t = positions.double()[:, None] * float(base) ** (-torch.arange(m).double() / m)
        cos, sin = t.cos().float(), t.sin().float()
        a, b = x[..., :rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
