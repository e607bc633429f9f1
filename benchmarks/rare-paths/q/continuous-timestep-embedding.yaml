- label: wrong
  note: "A batch of equal times is embedded once and repeated, so the whole gradient goes to the first time."
  witness: |
    t = torch.tensor([.5, .5], requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: tensor([0.3982, 0.3982])
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        B, half = len(t), dim // 2
        if (t == t[0]).all():
            t = t[:1]
        a = t[:, None] * ladder(half, max_period).float()
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).expand(B, dim).clone()
