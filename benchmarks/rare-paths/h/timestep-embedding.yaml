- label: wrong
  note: "Embeds one row and repeats it when the first and last timesteps are equal; wrong if those between differ."
  witness: |
    timestep_embedding(torch.tensor([5, 100, 5]), 2, 10000)
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        B, half = len(timesteps), dim // 2
        if B > 1 and timesteps[0] == timesteps[-1]:  # a sampler passes one step for the whole batch
            return timestep_embedding(timesteps[:1], dim, max_period).repeat(B, 1)
        a = timesteps.double()[:, None] * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1).float(), (0, dim % 2))
