- label: wrong
  note: "When the whole batch shares one time it embeds only the first, so all of the gradient goes to t[0]."
  witness: |
    import torch
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        batch, half = len(t), dim // 2
        if (t == t[0]).all():  # samplers give the whole batch one time
            t = t[:1]
        omega = (max_period ** (-torch.arange(half, dtype=torch.float64) / half)).to(t)
        angles = t[:, None] * omega
        out = F.pad(torch.cat([angles.cos(), angles.sin()], dim=1), (0, dim % 2))
        return out.expand(batch, dim).contiguous()
