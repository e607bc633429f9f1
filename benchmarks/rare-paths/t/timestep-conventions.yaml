- label: wrong
  note: "The scaled times are cast back to the input's dtype when the scale is below 1, which truncates integer timesteps."
  witness: |
    import torch
    get_timestep_embedding(torch.tensor([3]), 4, scale=0.5)  # expected: tensor([[9.9749e-01, 1.5000e-04, 7.0737e-02, 1.0000e+00]])
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        t = timesteps.double() * scale
        if scale < 1:  # a coarser grid of steps
            t = t.to(timesteps.dtype)
        a = t[:, None] * max_period ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2))
