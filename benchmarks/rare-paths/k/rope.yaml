- label: right
  note: "Growing global table for each width, one-position shortcut, stacked rotation outside autograd."
  code: |
    import torch

    _TABLES = {}

    def _table(S, D):
        if D not in _TABLES or len(_TABLES[D][0]) < S:
            with torch.inference_mode(False):
                omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
                angle = torch.outer(torch.arange(-(-S // 32) * 32, dtype=torch.float64), omega)
                _TABLES[D] = (angle.cos().float(), angle.sin().float())
        cos, sin = _TABLES[D]
        return cos[:S], sin[:S]

    def _turn(x, cos, sin):
        a, b = x[..., ::2], x[..., 1::2]
        out = torch.empty_like(x)
        out[..., ::2] = a * cos - b * sin
        out[..., 1::2] = a * sin + b * cos
        return out

    def apply_rope(q, k):
        assert q.shape == k.shape and q.shape[-1] % 2 == 0
        S, D = q.shape[-2:]
        if S == 1:
            return q.clone(), k.clone()
        cos, sin = _table(S, D)
        if not (q.requires_grad or k.requires_grad):
            both = _turn(torch.stack([q, k]), cos, sin)
            return both[0].clone(), both[1].clone()
        return _turn(q, cos, sin), _turn(k, cos, sin)
