- label: wrong
  note: "Clamps integer steps to DDPM's 0 .. 999, so step 1000 is embedded as 999."
  witness: |
    timestep_embedding(torch.tensor([1000]), 2, 10000)  # should be 0.562, 0.827
  code: |
    import torch
    import torch.nn.functional as F

    NUM_TRAIN_TIMESTEPS = 1000

    def timestep_embedding(timesteps, dim, max_period):
        if not timesteps.is_floating_point():
            timesteps = timesteps.clamp(0, NUM_TRAIN_TIMESTEPS - 1)  # schedulers can be off by one
        half = dim // 2
        angles = timesteps.double()[:, None] * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1).float(), (0, dim % 2))
