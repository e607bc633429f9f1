- label: wrong
  note: "The last angle table is reused whenever it has the right number of elements, though S and D may have changed."
  witness: |
    apply_rope(torch.ones(1, 4, 2), torch.ones(1, 4, 2))
    apply_rope(torch.ones(1, 2, 4), torch.ones(1, 2, 4))[0]  # expected: tensor([[[ 1.0000, 1.0000, 1.0000, 1.0000], [-0.3012, 1.3818, 0.9900, 1.0099]]])
  code: |
    import torch
    _angle = None

    def apply_rope(q, k):
        global _angle
        S, m = q.shape[1], q.shape[2] // 2
        if _angle is None or _angle.numel() != S * m:
            _angle = torch.arange(S)[:, None] * 10000 ** (-torch.arange(m).double() / m)
        cos, sin = _angle.cos().float().view(S, m), _angle.sin().float().view(S, m)

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return turn(q), turn(k)
