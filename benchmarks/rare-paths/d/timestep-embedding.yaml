- label: wrong
  note: "Returns early for a single rung and forgets the padding; wrong at dim 3 only."
  witness: |
    timestep_embedding(torch.tensor([1, 10]), 3, 10000)
  code: |
    import torch


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        t = timesteps.double()[:, None]
        if half == 1:
            return torch.cat([t.cos(), t.sin()], 1).float()
        angles = t * float(max_period) ** (-torch.arange(half, dtype=torch.float64, device=t.device) / half)
        out = torch.zeros(len(t), dim, dtype=torch.float32, device=t.device)
        out[:, :half] = angles.cos()
        out[:, half:2 * half] = angles.sin()
        return out
- label: right
  note: "Checks its arguments and computes one row when the whole batch shares a timestep."
  code: |
    import torch


    def timestep_embedding(timesteps, dim, max_period):
        if timesteps.dim() != 1 or dim < 2 or max_period <= 0:
            raise ValueError("need a vector of timesteps, dim >= 2 and a positive max_period")
        if len(timesteps) > 1 and (timesteps == timesteps[0]).all():
            return timestep_embedding(timesteps[:1], dim, max_period).repeat(len(timesteps), 1)
        half = dim // 2
        t = timesteps.double()[:, None]
        angles = t * float(max_period) ** (-torch.arange(half, dtype=torch.float64, device=t.device) / half)
        out = torch.zeros(len(t), dim, dtype=torch.float32, device=t.device)
        out[:, :half] = angles.cos()
        out[:, half:2 * half] = angles.sin()
        return out
