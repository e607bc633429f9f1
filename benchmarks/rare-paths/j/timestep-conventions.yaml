- label: wrong
  note: "With scale 1, a batch of fractional times all below 1 is multiplied by 1000 unasked."
  witness: |
    get_timestep_embedding(torch.tensor([0.25, 0.5]), 4)
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        if scale == 1 and len(timesteps) > 1 and 0 < timesteps.max() < 1:
            scale = 1000  # continuous times need a scale
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        angles = scale * timesteps.double()[:, None] * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, -1), (0, embedding_dim % 2)).float()
