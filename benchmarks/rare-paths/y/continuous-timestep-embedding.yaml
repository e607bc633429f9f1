- label: wrong
  note: "When the whole batch shares one time it embeds the first and repeats it, so all of the gradient lands on that one."
  witness: |
    t = torch.tensor([0.5, 0.5], requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: [0.398157, 0.398157]
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        t, half = t.reshape(-1, 1), dim // 2
        B = len(t)
        if (t == t[0]).all():
            t = t[:1]
        a = t * (max_period ** (-torch.arange(half).double() / half)).float()
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).expand(B, -1).contiguous()
