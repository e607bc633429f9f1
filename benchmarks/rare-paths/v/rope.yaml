- label: wrong
  note: "When a cached table is extended for a longer sequence, the new rows count from 0 again."
  witness: |
    a, b = torch.ones(1, 4, 2), torch.ones(1, 300, 2); apply_rope(a, a)
    apply_rope(b, b)[0][0, 256]  # expected: tensor([ 0.9594, -1.0390])
  code: |
    import torch

    _angles = {}

    def apply_rope(q, k):
        _, S, D = q.shape
        w = 10000 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        if D not in _angles:
            _angles[D] = torch.arange(max(S, 256))[:, None] * w
        have = len(_angles[D])
        if have < S:
            _angles[D] = torch.cat([_angles[D], torch.arange(S - have)[:, None] * w])
        c, s = _angles[D][:S].cos().float(), _angles[D][:S].sin().float()

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
        return turn(q), turn(k)
