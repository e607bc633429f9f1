- label: wrong
  note: The angles are cached by sizes, base and the first and last position and their sum, so positions reordered in the middle reuse stale ones.
  witness: |
    x = torch.tensor([[1., 0.]] * 4); rope_partial(x, torch.tensor([5, 6, 7, 8]), 2)
    rope_partial(x, torch.tensor([5, 7, 6, 8]), 2)  # expected: tensor([[ 0.2837, -0.9589], [ 0.7539, 0.6570], [ 0.9602, -0.2794], [-0.1455, 0.9894]])
  code: |
    import torch
    _angles = {}
    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m, p = rotary_dim // 2, positions.double()
        key = (m, base, len(p), float(p[0]), float(p[-1]), float(p.sum()))
        if key not in _angles:
            _angles[key] = p[:, None] * base ** (-torch.arange(m).double() / m)
        c, s = _angles[key].cos().float(), _angles[key].sin().float()
        a, b = x[..., :rotary_dim:2], x[..., 1:rotary_dim:2]
        return torch.cat([torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2), x[..., rotary_dim:]], -1)
