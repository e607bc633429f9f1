- label: wrong
  note: "The last tables are reused when the positions have the same length, ends and sum, so a reordering of the middle gets stale angles."
  witness: |
    x = torch.tensor([[1., 0.]] * 4); rope_partial(x, torch.tensor([0, 1, 2, 3]), 2)
    rope_partial(x, torch.tensor([0, 2, 1, 3]), 2)  # expected: tensor([[ 1.0000, 0.0000], [-0.4161, 0.9093], [ 0.5403, 0.8415], [-0.9900, 0.1411]])
  code: |
    import torch

    _last = {}

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m = rotary_dim // 2
        key = (m, base, len(positions), float(positions[0]), float(positions[-1]), float(positions.sum()))
        if _last.get("key") != key:
            t = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
            _last.update(key=key, c=t.cos().float(), s=t.sin().float())
        c, s = _last["c"], _last["s"]
        a, b = x[..., :rotary_dim:2], x[..., 1:rotary_dim:2]
        return torch.cat([torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2), x[..., rotary_dim:]], -1)
