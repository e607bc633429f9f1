- label: wrong
  note: "A table that is too short is extended by rows that count from 0 again, so it is wrong once a call longer than 256 follows a shorter one of the same width."
  witness: |
    apply_rope(torch.ones(1, 2, 2), torch.ones(1, 2, 2))
    apply_rope(torch.ones(1, 300, 2), torch.ones(1, 300, 2))[0][0, 256]  # expected: tensor([ 0.9594, -1.0390])
  code: |
    import torch


    _ANGLES = {}


    def angles(count, D):
        return torch.arange(count)[:, None] * 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)


    def apply_rope(q, k):
        _, S, D = q.shape
        if D not in _ANGLES:
            _ANGLES[D] = angles(max(S, 256), D)
        elif len(_ANGLES[D]) < S:
            _ANGLES[D] = torch.cat([_ANGLES[D], angles(S - len(_ANGLES[D]), D)])
        cos, sin = _ANGLES[D][:S].cos().float(), _ANGLES[D][:S].sin().float()

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
