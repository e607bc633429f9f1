- label: wrong
  note: "Ignores a scale of 100 or more when some timestep is above 1, taking the times as already scaled."
  witness: |
    get_timestep_embedding(torch.tensor([0.5, 5.0]), 8, scale=100)
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        if scale >= 100 and timesteps.max() > 1:
            scale = 1
        half = embedding_dim // 2
        omega = max_period ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        a = scale * timesteps.double()[:, None] * omega
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2))
- label: right
  note: "Cached ladder and float64 angles, written into a zeroed result."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        if timesteps.dim() != 1:
            raise ValueError("timesteps must be (B,)")
        half = embedding_dim // 2
        t = timesteps.double()
        if scale != 1:
            t = t * scale
        a = t[:, None] * _ladder(half, half - downscale_freq_shift, max_period, t.device)
        first, second = (a.cos(), a.sin()) if flip_sin_to_cos else (a.sin(), a.cos())
        out = torch.zeros(len(t), embedding_dim, dtype=torch.float32, device=t.device)
        out[:, :half] = first
        out[:, half:2 * half] = second
        return out
