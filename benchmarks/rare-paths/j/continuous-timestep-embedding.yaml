- label: wrong
  note: "t is clamped away from 0, so no gradient reaches a time of exactly 0."
  witness: |
    t = torch.tensor([0.0, 0.5], requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def get_timestep_embed(t, dim, max_period=10000):
        half = dim // 2
        t = t.clamp(1e-9, 1.0)
        angles = t.reshape(-1, 1) * ladder(max_period, half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], -1), (0, dim % 2)).float()
