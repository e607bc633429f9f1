- label: wrong
  note: "Shared-timestep fast path compares only the first and last of the batch."
  witness: |
    timestep_embedding(torch.tensor([5,9,5]),2,100)  # expected: middle row differs
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def timestep_embedding(timesteps, dim, max_period):
        t = timesteps[:1] if timesteps[0] == timesteps[-1] else timesteps
        a = t[:, None] * ladder(dim // 2, max_period)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float().expand(len(timesteps), -1).contiguous()
