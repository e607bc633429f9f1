- label: wrong
  note: Clamps timesteps to 1000 before scaling, though a scale below 1 allows larger ones.
  witness: |
    get_timestep_embedding(torch.tensor([5000]), 4, scale=0.1)  # expected: tensor([[-0.4678, 0.0500, -0.8838, 0.9988]])
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        w = float(max_period) ** (-torch.arange(half).double() / (half - downscale_freq_shift))
        a = scale * timesteps.double().clamp(0, 1000)[:, None] * w
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1), (0, embedding_dim % 2)).float()
