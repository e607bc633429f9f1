- label: wrong
  note: A batch whose first and last timesteps are equal is taken to be constant.
  witness: |
    timestep_embedding(torch.tensor([5,9,5]),2,100)
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        h = dim // 2
        t = timesteps[:1] if timesteps[0] == timesteps[-1] else timesteps
        a = t.double()[:, None] * max_period ** (-torch.arange(h).double() / h)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float().expand(len(timesteps), -1).clone()
