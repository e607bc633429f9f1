- label: right
  note: "A growing table when the positions are exactly 0, 1, 2, ..., and angles of distinct positions otherwise."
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

    def rope_split_half(x, positions, base=10000.0):
        S, m = x.shape[-2], x.shape[-1] // 2
        p = positions.detach().double()
        if torch.equal(p, torch.arange(S, dtype=torch.float64)):
            if S == 1:
                return x.clone()
            cos, sin = _rows(m, m, base, S)
        else:
            distinct, inverse = p.unique(return_inverse=True)
            angle = distinct[:, None] * _ladder(m, m, base)
            cos, sin = angle.cos().float()[inverse], angle.sin().float()[inverse]
        a, b = x[..., :m], x[..., m:]
        return torch.cat((a * cos - b * sin, a * sin + b * cos), -1)
