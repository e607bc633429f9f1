- label: right
  note: "A growing table for small whole positions, direct angles otherwise, and an exit at position 0."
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

    def rope_interleaved(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        if not positions.any():
            return x.clone()
        if not positions.is_floating_point() and 0 <= positions.min() and positions.max() < 300:
            cos, sin = _rows(m, m, base, int(positions.max()) + 1)
            return _turn(x, cos[positions], sin[positions])
        angle = positions.double()[:, None] * _ladder(m, m, base)
        return _turn(x, angle.cos().float(), angle.sin().float())
