- label: wrong
  note: "With a single token it returns q and k themselves and not new tensors, so changing a result changes the input."
  witness: |
    import torch
    q, k = torch.ones(1, 1, 2), torch.ones(1, 1, 2)
    apply_rope(q, k)[0].mul_(5)
    q  # right: tensor([[[1., 1.]]])
  code: |
    import torch

    def tables(positions, D, base):
        angles = positions.double()[:, None] * base ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        return angles.cos().float(), angles.sin().float()

    def rotate(x, cos, sin):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def apply_rope(q, k):
        _, S, D = q.shape
        if S == 1:  # position 0 does not turn
            return q, k
        cos, sin = tables(torch.arange(S), D, 10000.0)
        return rotate(q, cos, sin), rotate(k, cos, sin)
