- label: right
  note: "Cached ladder left unscaled, scale 1 skipped, slices written into zeros, guarded denominator."
  code: |
    import math
    from functools import lru_cache
    import torch

    @lru_cache(maxsize=None)
    def _ladder(half, shift, max_period):
        return torch.exp(-math.log(max_period) * torch.arange(half, dtype=torch.float64) / max(half - shift, 1e-12))

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        assert timesteps.dim() == 1, "timesteps should be a 1-D tensor"
        half = embedding_dim // 2
        first, second = slice(0, half), slice(half, 2 * half)
        sines, cosines = (second, first) if flip_sin_to_cos else (first, second)
        out = torch.zeros(len(timesteps), embedding_dim, device=timesteps.device)
        if not timesteps.requires_grad and not timesteps.any():
            out[:, cosines] = 1
            return out
        angle = torch.outer(timesteps.double(), _ladder(half, downscale_freq_shift, max_period).to(out.device))
        if scale != 1:
            angle = angle * scale
        out[:, sines], out[:, cosines] = angle.sin(), angle.cos()
        return out
