- label: wrong
  note: "A batch whose first and last timesteps are equal is assumed to share one timestep."
  witness: |
    timestep_embedding(torch.tensor([5, 0, 5]), 2, 100)[1]  # expected: tensor([1., 0.])
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / half)
        t = timesteps[:1] if timesteps[0] == timesteps[-1] else timesteps
        angle = t.double()[:, None] * omega
        rows = F.pad(torch.cat([angle.cos(), angle.sin()], 1).float(), (0, dim % 2))
        return rows.expand(len(timesteps), dim).clone()
