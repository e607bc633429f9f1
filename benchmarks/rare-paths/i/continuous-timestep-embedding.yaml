- label: wrong
  note: "When the whole batch shares one time it embeds only the first and repeats it, so all of the gradient goes to t[0]."
  witness: |
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        B, half = len(t), dim // 2
        if bool((t == t[0]).all()):
            t = t[:1]  # a sampler uses one time for the whole batch
        angles = t[:, None] * ladder(half, max_period)
        out = F.pad(torch.cat([angles.cos(), angles.sin()], -1), (0, dim % 2)).float()
        return out.expand(B, dim).contiguous()
