- label: right
  note: "A table that doubles, a one-token path, and a preallocated result outside autograd."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=32)
    def _ladder(count, denominator, base):
        """Shared float64 rungs: never changed, never handed out."""
        assert count >= 1 and denominator > 0 and base > 0
        if count == 1:
            return torch.ones(1, dtype=torch.float64)
        return float(base) ** (-torch.arange(count, dtype=torch.float64) / denominator)

    _TABLES = {}

    def _rows(count, denominator, base, length):
        """Cosines and sines of positions 0 .. length - 1, from a table that doubles."""
        key = (count, denominator, float(base))
        held = _TABLES.get(key)
        if held is None or len(held[0]) < length:
            size = 16 if held is None else len(held[0])
            while size < length:
                size *= 2
            angle = torch.arange(size, dtype=torch.float64)[:, None] * _ladder(*key)
            if len(_TABLES) >= 8:
                _TABLES.clear()
            held = _TABLES[key] = (angle.cos().float(), angle.sin().float())
        return held[0][:length], held[1][:length]

    def _turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        if torch.is_grad_enabled() and x.requires_grad:
            return torch.stack((a * cos - b * sin, a * sin + b * cos), -1).flatten(-2)
        out = x.new_empty(x.shape)
        out[..., 0::2] = a * cos - b * sin
        out[..., 1::2] = a * sin + b * cos
        return out

    def apply_rope(q, k):
        assert q.shape == k.shape
        S, m = q.shape[1], q.shape[2] // 2
        if S == 1:
            return q.clone(), k.clone()
        cos, sin = _rows(m, m, 10000, S)
        return _turn(q, cos, sin), _turn(k, cos, sin)
