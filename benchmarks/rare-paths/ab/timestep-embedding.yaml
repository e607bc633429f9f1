- label: wrong
  note: "It decides from the first and last timestep that the batch holds whole steps and casts it to int64, which cuts the fractions of those between."
  witness: |
    import torch
    timestep_embedding(torch.tensor([0.0, 0.5, 1.0]), 2, 10000)[1]  # right: tensor([0.8776, 0.4794])
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        if timesteps[0] % 1 == 0 and timesteps[-1] % 1 == 0:  # discrete steps: embed each only once
            steps, back = timesteps.long().unique(return_inverse=True)
        else:
            steps, back = timesteps, slice(None)
        half = dim // 2
        angles = steps.double()[:, None] * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2)).float()[back]
