- label: right
  note: "Table lookup for whole positions, direct angles for fractions, zero-position exit."
  code: |
    from functools import lru_cache
    import torch

    def _cos_sin(positions, half, base):
        angle = positions.double()[:, None] * base ** (-torch.arange(half, dtype=torch.float64) / half)
        return angle.cos().float(), angle.sin().float()

    @lru_cache(maxsize=4)
    def _table(length, half, base):
        return _cos_sin(torch.arange(length), half, base)

    def rope_bfloat16(x, positions, base=10000.0):
        assert x.shape[-1] % 2 == 0 and positions.shape == (x.shape[-2],)
        if not positions.any():
            return x.clone()
        half = x.shape[-1] // 2
        if not positions.is_floating_point() and half <= 16:
            cos, sin = _table(1 << int(positions.max()).bit_length(), half, float(base))
            cos, sin = cos[positions], sin[positions]
        else:
            cos, sin = _cos_sin(positions, half, float(base))
        a, b = x.float().unflatten(-1, (half, 2)).unbind(-1)
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
