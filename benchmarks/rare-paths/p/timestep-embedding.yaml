- label: wrong
  note: A batch whose first and last timesteps are equal is taken to be all one step.
  witness: |
    timestep_embedding(torch.tensor([5, 900, 5]), 2, 10000)  # expected: tensor([[ 0.2837, -0.9589], [ 0.0662, 0.9978], [ 0.2837, -0.9589]])
  code: |
    import torch
    import torch.nn.functional as F
    def timestep_embedding(timesteps, dim, max_period):
        t, half = timesteps.double(), dim // 2
        if t[0] == t[-1]:
            t = t[:1]
        a = t[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float().expand(len(timesteps), dim).contiguous()
