- label: wrong
  note: "Timesteps are clamped to 1000 before the scale is applied, which is wrong when a scale below 1 lets them go higher."
  witness: |
    get_timestep_embedding(torch.tensor([1500]), 4, scale=0.5)  # expected: tensor([[ 0.7451, 0.0749, -0.6670, 0.9972]])
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        half = embedding_dim // 2
        w = max_period ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        a = scale * timesteps.double().clamp(0, 1000)[:, None] * w
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return F.pad(torch.cat(parts, 1).float(), (0, embedding_dim % 2))
