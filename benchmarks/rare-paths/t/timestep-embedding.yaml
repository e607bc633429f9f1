- label: wrong
  note: "A batch whose first and last timesteps are equal is taken to share one timestep."
  witness: |
    import torch
    timestep_embedding(torch.tensor([5, 1, 5]), 2, 100)[1]  # expected: tensor([0.5403, 0.8415])
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        half, B = dim // 2, len(timesteps)
        if timesteps[0] == timesteps[-1]:
            timesteps = timesteps[:1]
        a = timesteps.double()[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1).float(), (0, dim % 2)).expand(B, dim).contiguous()
