- label: wrong
  note: "When all times of a batch are equal only the first row is computed and repeated, so the whole gradient lands on t[0]."
  witness: |
    t = torch.tensor([0.5, 0.5], requires_grad=True); get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: tensor([0.3982, 0.3982])
  code: |
    import torch

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        B, half = len(t), dim // 2
        if (t == t[0]).all():  # sampling uses one time for the whole batch
            t = t[:1]
        a = t[:, None] * (max_period ** (-torch.arange(half, dtype=torch.float64) / half)).float()
        out = torch.cat([a.cos(), a.sin(), a.new_zeros(len(t), dim % 2)], 1)
        return out.expand(B, dim).contiguous()
