- label: wrong
  note: "Clamps timesteps to 1000 before scaling; with scale below 1 larger ones are allowed."
  witness: |
    get_timestep_embedding(torch.tensor([5000]),4,scale=.1)  # expected: sin 500 = -0.468
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        h = embedding_dim // 2
        a = timesteps.double().clamp(0, 1000)[:, None] * scale * max_period ** (-torch.arange(h).double() / (h - downscale_freq_shift))
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
