- label: wrong
  note: "A batch of several float timesteps that are all below 1 is taken for flow-matching time and multiplied by 1000."
  witness: |
    import torch
    timestep_embedding(torch.tensor([0.25, 0.5]), 4, 10000)
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        t = timesteps.double()
        if len(t) > 1 and t.max() < 1:  # continuous time, as in Flux
            t = 1000 * t
        half = dim // 2
        angles = t[:, None] * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2)).float()
