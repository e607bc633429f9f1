- label: wrong
  note: "When the whole batch shares one time it embeds one row and repeats it, so all of the gradient goes to t[0]."
  witness: |
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        B, half = len(t), dim // 2
        if B > 1 and (t == t[0]).all():  # sampling: one time for the whole batch
            return get_timestep_embed(t[:1], dim, max_period).repeat(B, 1)
        omega = (max_period ** (-torch.arange(half, dtype=torch.float64) / half)).float()
        angles = t[:, None] * omega
        return F.pad(torch.cat([angles.cos(), angles.sin()], -1), (0, dim % 2))
