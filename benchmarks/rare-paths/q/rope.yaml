- label: wrong
  note: "When a cached table of at least 256 positions is extended, the new rows count from 0 again."
  witness: |
    x = torch.ones(1, 300, 2)
    apply_rope(x[:, :4], x[:, :4])
    apply_rope(x, x)[0][0, 256]  # expected: tensor([ 0.9594, -1.0390])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    _tables = {}

    def turn(x, angle):
        c, s = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)

    def apply_rope(q, k):
        _, S, D = q.shape
        w = ladder(D // 2, 10000)
        if D not in _tables:
            _tables[D] = torch.arange(max(S, 256))[:, None] * w
        have = len(_tables[D])
        if have < S:
            _tables[D] = torch.cat([_tables[D], torch.arange(S - have)[:, None] * w])
        return turn(q, _tables[D][:S]), turn(k, _tables[D][:S])
