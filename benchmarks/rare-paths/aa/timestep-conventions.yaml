- label: wrong
  note: "With a scale of exactly 1000, integer timesteps are taken to be steps already, and are not scaled."
  witness: |
    import torch
    get_timestep_embedding(torch.tensor([1]), 4, scale=1000)[0].tolist()  # right: [0.82688, 0.09983, 0.56238, 0.995]
  code: |
    import torch

    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        if scale == 1000 and not timesteps.is_floating_point():
            scale = 1
        half = embedding_dim // 2
        omega = max_period ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        a = scale * timesteps.double()[:, None] * omega
        parts = [a.cos(), a.sin()] if flip_sin_to_cos else [a.sin(), a.cos()]
        return torch.cat(parts + [a.new_zeros(len(a), embedding_dim % 2)], 1).float()
