- label: wrong
  note: "The table is remembered by the identity of positions, so advancing that tensor in place is not noticed."
  witness: |
    x, p = torch.tensor([[1.0, 0.0]]), torch.tensor([0])
    rope_split_half(x, p)
    p += 1
    rope_split_half(x, p)  # expected: tensor([[0.5403, 0.8415]])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    _last = {}
    def rope_split_half(x, positions, base=10000.0):
        key = (id(positions), x.shape[-1], base)
        if _last.get("key") != key:
            angle = positions.double()[:, None] * ladder(x.shape[-1] // 2, base)
            _last.update(key=key, owner=positions, cos=angle.cos().float(), sin=angle.sin().float())
        a, b = x.chunk(2, -1)
        cos, sin = _last["cos"], _last["sin"]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
