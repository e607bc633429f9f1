- label: wrong
  note: "The table is cached by the positions' count and sum, so a later call with the same positions in another order gets the old table."
  witness: |
    x = torch.tensor([[1., 0.], [1., 0.]]); rope_partial(x, torch.tensor([0, 1]), 2)
    rope_partial(x, torch.tensor([1, 0]), 2)  # expected: tensor([[0.5403, 0.8415], [1.0000, 0.0000]])
  code: |
    import torch


    _TABLES = {}


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        p, m = positions.double(), rotary_dim // 2
        key = (len(p), p.sum().item(), m, base)
        if key not in _TABLES:
            angle = p[:, None] * float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
            _TABLES[key] = angle.cos().float(), angle.sin().float()
        cos, sin = _TABLES[key]
        a, b = x[..., :rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
