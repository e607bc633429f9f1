- label: wrong
  note: "Guesses that times above 1 are already scaled when scale is 500 or more, and drops the scale; wrong for such times, which reach 2."
  witness: |
    get_timestep_embedding(torch.tensor([0.5, 1.5]), 4, scale=500)
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1,
                               max_period=10000):
        if scale >= 500 and timesteps.max() > 1:
            scale = 1
        half = embedding_dim // 2
        omega = max_period ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        angles = scale * timesteps.double()[:, None] * omega
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        return F.pad(torch.cat(parts, -1).float(), (0, embedding_dim % 2))
