- label: wrong
  note: "A batch of equal times is embedded once and expanded, so all the gradient goes to t[0]."
  witness: |
    t=torch.full((3,),.5,requires_grad=True); get_timestep_embed(t,2).sum().backward(); t.grad  # expected: all equal
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1, 1)
        B = len(t)
        if (t == t[0]).all():
            t = t[:1]
        a = t * ladder(dim // 2, max_period)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float().expand(B, -1).contiguous()
