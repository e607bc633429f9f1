- label: wrong
  note: "When the whole batch shares one time, a single row is computed and repeated, so all of the gradient goes to t[0]."
  witness: |
    import torch
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad  # right: tensor([0.3982, 0.3982, 0.3982])
  code: |
    import torch

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        B, half = len(t), dim // 2
        if (t == t[0]).all():  # sampling: one time for the whole batch
            t = t[:1]
        omega = (max_period ** (-torch.arange(half, dtype=torch.float64) / half)).float()
        angles = t[:, None] * omega
        out = torch.cat([angles.cos(), angles.sin(), angles.new_zeros(len(t), dim % 2)], 1)
        return out.expand(B, dim).contiguous()
