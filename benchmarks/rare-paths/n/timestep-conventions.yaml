- label: wrong
  note: Skips a large scale for integer timesteps, assuming they are already steps.
  witness: |
    get_timestep_embedding(torch.tensor([1]),4,scale=1000)
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        h = embedding_dim // 2
        if scale == 1000 and not timesteps.is_floating_point():
            scale = 1
        a = scale * timesteps.double()[:, None] * max_period ** (-torch.arange(h).double() / (h - downscale_freq_shift))
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
