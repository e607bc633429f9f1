- label: right
  note: "A cached ladder, one row for a shared timestep, and a unit-scale path."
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

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        assert timesteps.ndim == 1
        half, t = embedding_dim // 2, timesteps.double()
        if (t == t[0]).all():
            t = t[:1]
        if scale != 1:
            t = t * scale
        angle = t[:, None] * _ladder(half, half - downscale_freq_shift, max_period)
        first, second = (angle.cos(), angle.sin()) if flip_sin_to_cos else (angle.sin(), angle.cos())
        out = torch.zeros(len(timesteps), embedding_dim)
        out[:, :half], out[:, half:2 * half] = first, second
        return out
