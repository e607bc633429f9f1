- label: wrong
  note: "When every time in the batch is the same, one row is computed and repeated, so the first time gets all the gradient."
  witness: |
    import torch
    t = torch.tensor([0.5, 0.5], requires_grad=True); get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: tensor([0.398157, 0.398157])
  code: |
    import torch

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1, 1)
        if len(t) > 1 and (t == t[0]).all():
            return get_timestep_embed(t[:1], dim, max_period).repeat(len(t), 1)
        half = dim // 2
        a = t.double() * float(max_period) ** (-torch.arange(half).double() / half)
        return torch.cat([a.cos(), a.sin(), a.new_zeros(len(t), dim % 2)], 1).float()
