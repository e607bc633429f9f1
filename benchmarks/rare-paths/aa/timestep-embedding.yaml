- label: wrong
  note: "A batch whose first and last timesteps are equal is assumed to share one timestep throughout."
  witness: |
    import torch
    timestep_embedding(torch.tensor([5, 0, 5]), 2, 10000)[1].tolist()  # right: [1.0, 0.0]
  code: |
    import torch

    def timestep_embedding(timesteps, dim, max_period):
        half, t = dim // 2, timesteps.double()
        if t[0] == t[-1]:
            t = t[:1]
        a = t[:, None] * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        out = torch.cat([a.cos(), a.sin(), a.new_zeros(len(a), dim % 2)], 1).float()
        return out.expand(len(timesteps), -1).contiguous()
