- label: wrong
  note: "When all times of a batch are equal, one row is computed and repeated, so the whole gradient goes to the first time."
  witness: |
    import torch
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad  # expected: tensor([0.4081, 0.4081, 0.4081])
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        B, half = len(t), dim // 2
        if (t == t[0]).all():
            t = t[:1]
        a = t[:, None] * (max_period ** (-torch.arange(half).double() / half)).float()
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).expand(B, dim).contiguous()
