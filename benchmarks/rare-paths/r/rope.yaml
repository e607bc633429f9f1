- label: wrong
  note: "The last flat table is reused whenever its size fits, so a call with the same S * D and another shape gets the wrong angles."
  witness: |
    apply_rope(torch.ones(1, 4, 2), torch.ones(1, 4, 2))
    apply_rope(torch.ones(1, 2, 4), torch.ones(1, 2, 4))[0][0, 1]  # expected: tensor([-0.3012, 1.3818, 0.9900, 1.0099])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
    def turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
    _last = {}
    def apply_rope(q, k):
        _, S, D = q.shape
        key = S * D
        if _last.get("key") != key:
            _last.update(key=key, angles=(torch.arange(S)[:, None] * ladder(D // 2, 10000)).flatten())
        a = _last["angles"].view(S, D // 2)
        cos, sin = a.cos().float(), a.sin().float()
        return turn(q, cos, sin), turn(k, cos, sin)
