- label: wrong
  note: "Folds the scale into the cached ladder in place; after a call with a scale other than 1, later calls on that ladder are too fast or too slow."
  witness: |
    t = torch.tensor([0.5]); get_timestep_embedding(t, 4, scale=1000)
    get_timestep_embedding(t, 4)
  code: |
    import torch
    import torch.nn.functional as F
    from functools import lru_cache

    @lru_cache(1)
    def _ladder(half, shift, max_period):
        return max_period ** (-torch.arange(half, dtype=torch.float64) / (half - shift))

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        omega = _ladder(embedding_dim // 2, downscale_freq_shift, max_period)
        if scale != 1:
            omega *= scale  # cheaper than scaling all the angles
        a = timesteps.double()[:, None] * omega
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2))
