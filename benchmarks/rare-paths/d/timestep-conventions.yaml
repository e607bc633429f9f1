- label: wrong
  note: "Supplies a scale of 1000 when scale is 1 and the float times all lie within [0, 1]."
  witness: |
    get_timestep_embedding(torch.tensor([0.25, 0.5]), 4)
  code: |
    import torch


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1,
                               scale=1, max_period=10000):
        half = embedding_dim // 2
        if scale == 1 and timesteps.is_floating_point() and timesteps.max() <= 1:
            scale = 1000
        steps = torch.arange(half, dtype=torch.float64, device=timesteps.device)
        angles = timesteps.double()[:, None] * float(max_period) ** (-steps / (half - downscale_freq_shift))
        if scale != 1:
            angles = angles * scale
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        if embedding_dim % 2:
            parts.append(angles.new_zeros(len(angles), 1))
        return torch.cat(parts, 1).float()
- label: right
  note: "Checks its arguments, forms float64 angles and skips a scale of 1."
  code: |
    import torch


    def get_timestep_embedding(timesteps, embedding_dim, flip_sin_to_cos=False, downscale_freq_shift=1,
                               scale=1, max_period=10000):
        half = embedding_dim // 2
        if timesteps.dim() != 1:
            raise ValueError("timesteps must be a vector")
        if half - downscale_freq_shift <= 0 or max_period <= 0:
            raise ValueError("the ladder is undefined")
        steps = torch.arange(half, dtype=torch.float64, device=timesteps.device)
        angles = timesteps.double()[:, None] * float(max_period) ** (-steps / (half - downscale_freq_shift))
        if scale != 1:
            angles = angles * scale
        parts = [angles.cos(), angles.sin()] if flip_sin_to_cos else [angles.sin(), angles.cos()]
        if embedding_dim % 2:
            parts.append(angles.new_zeros(len(angles), 1))
        return torch.cat(parts, 1).float()
