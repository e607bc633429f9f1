- label: right
  note: "A growing table for small whole timesteps, and direct angles otherwise."
  code: |
    import functools
    import torch
    import torch.nn.functional as F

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

    def timestep_embedding(timesteps, dim, max_period):
        half, t = dim // 2, timesteps.double()
        if 0 <= t.min() and t.max() < 256 and torch.equal(t, t.floor()):
            cos, sin = (table[t.long()] for table in _rows(half, half, max_period, int(t.max()) + 1))
        else:
            angle = t[:, None] * _ladder(half, half, max_period)
            cos, sin = angle.cos().float(), angle.sin().float()
        out = torch.cat((cos, sin), 1)
        return F.pad(out, (0, 1)) if dim % 2 else out
