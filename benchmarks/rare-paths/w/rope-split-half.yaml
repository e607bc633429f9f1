- label: wrong
  note: "The cached tables are keyed by the positions' length and sum, so a reordering reuses the old ones."
  witness: |
    x = torch.tensor([[1., 0.], [1., 0.]]); rope_split_half(x, torch.tensor([0, 1]))
    rope_split_half(x, torch.tensor([1, 0]))  # expected: tensor([[0.5403, 0.8415], [1.0000, 0.0000]])
  code: |
    import torch
    _last = {}

    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        key = (m, base, len(positions), float(positions.sum()))
        if key not in _last:
            angle = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
            _last.clear()
            _last[key] = angle.cos().float(), angle.sin().float()
        cos, sin = _last[key]
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
