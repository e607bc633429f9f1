- label: wrong
  note: "Takes an even batch whose halves start on the same timestep as doubled for guidance, and repeats the first half's rows."
  witness: |
    timestep_embedding(torch.tensor([5, 1, 5, 9]), 2, 100)
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        B, half = len(timesteps), dim // 2
        if B % 2 == 0 and timesteps[0] == timesteps[B // 2]:
            return timestep_embedding(timesteps[:B // 2], dim, max_period).repeat(2, 1)
        angles = timesteps.double()[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2)).float()
