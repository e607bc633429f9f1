- label: wrong
  note: Takes a batch whose first and last timesteps agree to be one shared timestep, and repeats the first row.
  witness: |
    timestep_embedding(torch.tensor([5, 1, 5]), 2, 100)  # expected: tensor([[ 0.2837, -0.9589], [ 0.5403, 0.8415], [ 0.2837, -0.9589]])
  code: |
    import torch
    import torch.nn.functional as F

    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        w = float(max_period) ** (-torch.arange(half).double() / half)
        shared = bool(timesteps[0] == timesteps[-1])
        a = (timesteps[:1] if shared else timesteps).double()[:, None] * w
        out = F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float()
        return out.repeat(len(timesteps), 1) if shared else out
