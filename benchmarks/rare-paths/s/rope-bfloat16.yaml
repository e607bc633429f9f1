- label: right
  note: "A cached ladder, an exit at position 0, and a preallocated result outside autograd."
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

    def rope_bfloat16(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        assert len(positions) == x.shape[-2]
        if not positions.any():
            return x.clone()
        angle = positions.double()[:, None]
        if m > 1:
            angle = angle * _ladder(m, m, base)
        return _turn(x.float(), angle.cos().float(), angle.sin().float()).to(x.dtype)
