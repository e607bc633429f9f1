- label: wrong
  note: "A scale of 100 or more is meant for times in [0, 1], so it is dropped when some timestep is above 1."
  witness: |
    import torch
    get_timestep_embedding(torch.tensor([2.0]), 4, scale=200)  # right: tensor([[-0.8509, 0.0400, -0.5253, 0.9992]])
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        if scale >= 100 and timesteps.max() > 1:  # these are steps already
            scale = 1
        half = embedding_dim // 2
        omega = max_period ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        angles = scale * timesteps.double()[:, None] * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
