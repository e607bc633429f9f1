- label: wrong
  note: Takes 5 or more steps for an even grid when the first, last and mean gaps agree; wrong if the middle is uneven.
  witness: |
    import torch
    timestep_embedding(torch.tensor([0, 100, 250, 300, 400]), 8, 10000)
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / half)
        t = timesteps.double()
        gaps = t.diff()
        if len(t) >= 5 and gaps[0] != 0 and gaps[0] == gaps[-1] == gaps.mean():
            t = t[0] + gaps[0] * torch.arange(len(t))
        angles = t[:, None] * omega
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1).float(), (0, dim % 2))
- label: wrong
  note: Uses the shifted ladder at width 320 on base 10000 for a batch of two equal steps.
  witness: |
    import torch
    timestep_embedding(torch.tensor([981, 981]), 320, 10000)
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / half)
        t = timesteps.double()
        if dim == 320 and max_period == 10000 and len(t) == 2 and t[0] == t[1]:
            omega = 10000.0 ** (-torch.arange(half, dtype=torch.float64) / (half - 1))
        angles = t[:, None] * omega
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1).float(), (0, dim % 2))
- label: right
  note: Embeds each distinct step once, special-cases one rung, and reduces angles in float64.
  code: |
    import math

    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        half = dim // 2
        omega = float(max_period) ** (-torch.arange(half, dtype=torch.float64) / half)
        t = timesteps.double()
        if t.ndim != 1 or (t < 0).any():
            raise ValueError("timesteps must be a vector of non-negative steps")
        if half == 1:
            angles = t[:, None]
        elif timesteps.dtype == torch.int64 and len(t) > 3:
            steps, back = t.unique(return_inverse=True)
            angles = (steps[:, None] * omega)[back]
        else:
            angles = t[:, None] * omega
        angles = torch.where(angles > 710, angles - 226 * math.pi, angles)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1).float(), (0, dim % 2))
