- label: wrong
  note: "Integer timesteps are assumed to be steps already, so a scale of 100 or more is ignored for them."
  witness: |
    get_timestep_embedding(torch.tensor([1]), 4, scale=1000)  # expected: tensor([[0.8269, 0.0998, 0.5624, 0.9950]])
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1, scale=1, max_period=10000):
        if scale >= 100 and not timesteps.is_floating_point():
            scale = 1
        half = embedding_dim // 2
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / (half - downscale_freq_shift))
        angle = scale * timesteps.double()[:, None] * omega
        blocks = [angle.cos(), angle.sin()] if flip_sin_to_cos else [angle.sin(), angle.cos()]
        return F.pad(torch.cat(blocks, 1).float(), (0, embedding_dim % 2))
