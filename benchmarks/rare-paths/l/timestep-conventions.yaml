- label: wrong
  note: "With scale 1000 and integer timesteps it guesses that they are steps already, and leaves the scale out."
  witness: |
    get_timestep_embedding(torch.tensor([0, 1]), 4, scale=1000)
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        if scale == 1000 and not timesteps.is_floating_point():
            scale = 1
        half = embedding_dim // 2
        omega = max_period ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        angles = scale * timesteps.double()[:, None] * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
