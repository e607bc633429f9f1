- label: wrong
  note: "t is clamped just below 1, so its gradient is 0 at exactly t = 1."
  witness: |
    t = torch.ones(1, requires_grad=True); get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: tensor([-0.3012])
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embed(t, dim, max_period=10000):
        half = dim // 2
        omega = (float(max_period) ** (-torch.arange(half, dtype=torch.float64) / half)).float()
        angle = t.reshape(-1, 1).clamp(max=1 - 1e-7) * omega
        return F.pad(torch.cat([angle.cos(), angle.sin()], 1), (0, dim % 2))
