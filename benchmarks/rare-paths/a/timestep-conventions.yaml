- label: wrong
  note: 'Scales times in [0, 1] by 1000 at the Flux settings: width 256, flipped, shift 0, scale 1, base 10000.'
  witness: |
    import torch
    get_timestep_embedding(torch.tensor([0.25, 0.5]), 256, True, 0)
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        t = timesteps.double()
        if (embedding_dim, flip_sin_to_cos, downscale_freq_shift, scale, max_period) == (256, True, 0, 1, 10000) and t.max() <= 1:
            scale = 1000
        angles = scale * t[:, None] * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2))
- label: right
  note: Embeds a checked doubled batch once, pins the last rung at shift 1, and skips a unit scale.
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        t = timesteps.double()
        assert half > downscale_freq_shift and t.ndim == 1
        if downscale_freq_shift == 1:
            omega[-1] = 1 / max_period
        if scale != 1:
            t = t * scale
        n = len(t) // 2
        if n and not t.requires_grad and torch.equal(t[:n], t[n:]):
            angles = (t[:n, None] * omega).repeat(2, 1)
        else:
            angles = t[:, None] * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2))
