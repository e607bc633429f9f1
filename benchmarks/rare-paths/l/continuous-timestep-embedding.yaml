- label: wrong
  note: "If the whole batch shares one time it embeds only the first and repeats it, so all of the gradient goes to t[0]."
  witness: |
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        if len(t) > 1 and (t == t[0]).all():
            return get_timestep_embed(t[:1], dim, max_period).repeat(len(t), 1)
        half = dim // 2
        angles = t.double()[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2)).float()
