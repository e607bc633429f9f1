- label: right
  note: "Lookup table for integer steps at small widths, direct formula otherwise."
  code: |
    from functools import lru_cache
    import torch

    STEPS = 1000

    def _embed(t, dim, base):
        half = dim // 2
        angle = t.double()[:, None] * base ** (-torch.arange(half, dtype=torch.float64) / half)
        parts = [angle.cos(), angle.sin()]
        if dim % 2:
            parts.append(angle.new_zeros(len(t), 1))
        return torch.cat(parts, 1).float()

    @lru_cache(maxsize=4)
    def _table(dim, base):
        return _embed(torch.arange(STEPS), dim, base)

    def timestep_embedding(timesteps, dim, max_period):
        assert timesteps.dim() == 1 and dim >= 2
        if timesteps.dtype == torch.int64 and dim <= 64 and 0 <= timesteps.min() and timesteps.max() < STEPS:
            return _table(dim, float(max_period))[timesteps]
        return _embed(timesteps, dim, float(max_period))
