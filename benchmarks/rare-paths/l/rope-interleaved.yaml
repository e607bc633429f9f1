- label: wrong
  note: "Keeps the last angles under a key that holds only the sum of the positions, so the same positions in another order reuse them."
  witness: |
    rope_interleaved(torch.ones(3, 2), torch.tensor([0, 1, 2]))
    rope_interleaved(torch.ones(3, 2), torch.tensor([2, 1, 0]))
  code: |
    import torch

    def turn(x, angles):
        cos, sin, a, b = angles.cos().float(), angles.sin().float(), x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    _cache = {}

    def rope_interleaved(x, positions, base=10000.0):
        m, p = x.shape[-1] // 2, positions.detach().double()
        key = (len(p), m, base, float(p.sum()))
        if key not in _cache:
            _cache.clear()
            _cache[key] = p[:, None] * base ** (-torch.arange(m).double() / m)
        return turn(x, _cache[key])
