- label: wrong
  note: "When all the times are equal it embeds the first and repeats it, so the whole gradient goes to t[0]."
  witness: |
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad  # should be 0.398 three times
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        if len(t) > 1 and bool((t == t[0]).all()):
            # a sampler gives the whole batch one time
            return get_timestep_embed(t[:1], dim, max_period).repeat(len(t), 1)
        half = dim // 2
        omega = (max_period ** (-torch.arange(half, dtype=torch.float64) / half)).float()
        angles = t[:, None] * omega
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2))
