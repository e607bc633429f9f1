- label: wrong
  note: "Rounds the times when all are within 0.1% of whole steps, which holds for any fraction once all are above 500."
  witness: |
    timestep_embedding(torch.tensor([700.4, 900.5]), 2, 10000)
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def timestep_embedding(timesteps, dim, max_period):
        t = timesteps.double()
        if torch.allclose(t, t.round(), rtol=1e-3):  # whole steps that went through floats
            t = t.round()
        angles = t[:, None] * ladder(dim // 2, max_period)
        return F.pad(torch.cat([angles.cos(), angles.sin()], -1), (0, dim % 2)).float()
