- label: right
  note: "A cached ladder, a one-rung path and an all-zero path outside autograd."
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

    def _tracked(*tensors):
        return torch.is_grad_enabled() and any(t.requires_grad for t in tensors)

    def get_timestep_embed(t, dim, max_period=10000):
        assert t.ndim == 1 or t.shape[1] == 1
        half = dim // 2
        if not _tracked(t) and not t.any():
            out = torch.zeros(len(t), dim)
            out[:, :half] = 1
            return out
        angle = t.reshape(-1, 1).double()
        if half > 1:
            angle = angle * _ladder(half, half, max_period)
        parts = [angle.cos(), angle.sin()]
        if dim & 1:
            parts.append(angle.new_zeros(len(t), 1))
        return torch.cat(parts, 1).float()
