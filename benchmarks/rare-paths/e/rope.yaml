- label: wrong
  note: "Builds angles for at most 500 positions and wraps round after them; wrong when S is above 500."
  witness: |
    apply_rope(torch.ones(1, 510, 2), torch.ones(1, 510, 2))
  code: |
    import torch


    def _rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def apply_rope(q, k):
        S, m = q.shape[1], q.shape[2] // 2
        base = 10000.0
        positions = torch.arange(S) % 500
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        cos, sin = angles.cos().float(), angles.sin().float()
        return _rotate(q, cos, sin), _rotate(k, cos, sin)
