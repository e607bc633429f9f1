- label: wrong
  note: "Embeds half of the batch and doubles it when both halves hold the same steps, as in guidance; wrong when their order differs."
  witness: |
    timestep_embedding(torch.tensor([1, 5, 5, 1]), 4, 10000)
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        if len(timesteps) % 2 == 0:
            first, second = timesteps.chunk(2)
            if torch.equal(first.sort().values, second.sort().values):
                return timestep_embedding(first, dim, max_period).repeat(2, 1)
        half = dim // 2
        angles = timesteps.double()[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], -1).float(), (0, dim % 2))
