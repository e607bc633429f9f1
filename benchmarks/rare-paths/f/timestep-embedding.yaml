- label: wrong
  note: "Assumes one shared timestep when the first and the last are equal; wrong when those between differ."
  witness: |
    timestep_embedding(torch.tensor([5, 300, 5]), 4, 10000)
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        if len(timesteps) > 1 and timesteps[0] == timesteps[-1]:
            return timestep_embedding(timesteps[:1], dim, max_period).repeat(len(timesteps), 1)
        half = dim // 2
        angles = timesteps.double()[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1).float(), (0, dim % 2))
