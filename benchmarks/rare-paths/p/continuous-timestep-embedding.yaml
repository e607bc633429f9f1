- label: wrong
  note: When all times of a batch are equal it embeds the first and expands, so the whole gradient lands on t[0].
  witness: |
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: tensor([0.3982, 0.3982, 0.3982])
  code: |
    import torch
    import torch.nn.functional as F
    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1, 1)
        B, half = len(t), dim // 2
        if (t == t[0]).all():
            t = t[:1]
        a = t * max_period ** (-torch.arange(half) / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).expand(B, dim).contiguous()
