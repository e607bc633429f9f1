- label: wrong
  note: When all the times are equal it embeds the first alone and repeats it, so the whole gradient goes to that one.
  witness: |
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: tensor([0.3982, 0.3982, 0.3982])
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        t, half = t.reshape(-1, 1), dim // 2
        B = len(t)
        if (t == t[0]).all():
            t = t[:1]
        a = t.double() * float(max_period) ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float().expand(B, -1).contiguous()
