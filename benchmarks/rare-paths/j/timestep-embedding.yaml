- label: wrong
  note: "If the first and last timesteps are equal, it assumes that the whole batch shares that one."
  witness: |
    timestep_embedding(torch.tensor([5, 100, 5]), 4, 10000)
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def timestep_embedding(timesteps, dim, max_period):
        B = len(timesteps)
        if B > 1 and timesteps[0] == timesteps[-1]:  # sampling: one step for the batch
            return timestep_embedding(timesteps[:1], dim, max_period).repeat(B, 1)
        angles = timesteps.double()[:, None] * ladder(max_period, dim // 2)
        return F.pad(torch.cat([angles.cos(), angles.sin()], -1), (0, dim % 2)).float()
