- label: wrong
  note: Clamps t away from the ends, which kills the gradient at exactly 0 or 1.
  witness: |
    t=torch.tensor([0.,1.],requires_grad=True); get_timestep_embed(t,4).sum().backward(); t.grad
  code: |
    import torch
    import torch.nn.functional as F

    def get_timestep_embed(t, dim, max_period=10000):
        h = dim // 2
        a = t.reshape(-1, 1).double().clamp(1e-9, 1 - 1e-9) * max_period ** (-torch.arange(h).double() / h)
        return F.pad(torch.cat([a.cos(), a.sin()], 1), (0, dim % 2)).float()
