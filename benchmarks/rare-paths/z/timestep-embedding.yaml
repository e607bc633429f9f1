- label: wrong
  note: "A batch whose first and last timesteps agree is taken to share one timestep throughout."
  witness: |
    import torch
    timestep_embedding(torch.tensor([5, 0, 5]), 2, 10000)[1]  # expected: tensor([1., 0.])
  code: |
    import torch

    def timestep_embedding(timesteps, dim, max_period):
        if len(timesteps) > 1 and timesteps[0] == timesteps[-1]:
            return timestep_embedding(timesteps[:1], dim, max_period).repeat(len(timesteps), 1)
        half = dim // 2
        a = timesteps.double()[:, None] * float(max_period) ** (-torch.arange(half).double() / half)
        return torch.cat([a.cos(), a.sin(), a.new_zeros(len(a), dim % 2)], 1).float()
