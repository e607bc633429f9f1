- label: right
  note: "A last-call cache that compares a copy of the positions, and a path for full rotation."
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

    def _turn(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        if torch.is_grad_enabled() and x.requires_grad:
            return torch.stack((a * cos - b * sin, a * sin + b * cos), -1).flatten(-2)
        out = x.new_empty(x.shape)
        out[..., 0::2] = a * cos - b * sin
        out[..., 1::2] = a * sin + b * cos
        return out

    _LAST = None

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        global _LAST
        assert rotary_dim % 2 == 0 and rotary_dim <= x.shape[-1]
        m, p = rotary_dim // 2, positions.detach().double()
        if _LAST is None or _LAST[0] != (m, base) or not torch.equal(_LAST[1], p):
            angle = p[:, None] * _ladder(m, m, base)
            _LAST = ((m, base), p.clone(), angle.cos().float(), angle.sin().float())
        if rotary_dim == x.shape[-1]:
            return _turn(x, *_LAST[2:])
        return torch.cat((_turn(x[..., :rotary_dim], *_LAST[2:]), x[..., rotary_dim:]), -1)
