- label: wrong
  note: "Ignores a scale of 100 or more when some time exceeds 1, guessing that the caller has scaled already."
  witness: |
    get_timestep_embedding(torch.tensor([2.0]), 4, scale=100)  # the first sine should be sin 200 = -0.873
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        if scale >= 100 and timesteps.max() > 1:
            scale = 1  # these are steps already, not times in [0, 1]; do not scale twice
        omega = max_period ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        angles = scale * timesteps.double()[:, None] * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2))
