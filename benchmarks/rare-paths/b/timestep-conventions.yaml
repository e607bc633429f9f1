- label: wrong
  note: "Applies a scale of 1000 by itself when scale is 1 and all times lie strictly between 0 and 1."
  witness: |
    get_timestep_embedding(torch.tensor([0.25, 0.5]), 4)
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1,
                               max_period=10000):
        t = timesteps.double()
        if scale == 1 and 0 < t.min() and t.max() < 1:
            scale = 1000
        half = embedding_dim // 2
        angles = scale * t[:, None] * max_period ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
- label: right
  note: "Validates, caches the ladder by rungs, shift and base, and skips a scale of 1."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=128)
    def _ladder(half, shift, base):
        return tuple(base ** (-i / (half - shift)) for i in range(half))


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1,
                               max_period=10000):
        assert timesteps.dim() == 1, "timesteps must have one axis"
        half = embedding_dim // 2
        if half <= downscale_freq_shift or max_period <= 0:
            raise ValueError("the width is too small for the shift, or the base is not positive")
        t = timesteps.double()
        if scale != 1:
            t = t * scale
        angles = t[:, None] * t.new_tensor(_ladder(half, downscale_freq_shift, float(max_period)))
        parts = [angles.sin(), angles.cos()]
        if flip_sin_to_cos:
            parts.reverse()
        if embedding_dim % 2:
            parts.append(t.new_zeros(len(t), 1))
        return torch.cat(parts, 1).float()
