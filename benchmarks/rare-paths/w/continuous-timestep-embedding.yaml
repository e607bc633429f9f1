- label: wrong
  note: "When all times are equal one row is computed and repeated, so the whole gradient lands on the first time."
  witness: |
    t = torch.tensor([0.25, 0.25], requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad  # expected: tensor([0.7215, 0.7215])
  code: |
    import torch

    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        B, half = len(t), dim // 2
        if bool((t == t[0]).all()):
            t = t[:1]  # a sampler uses one time for the whole batch
        angle = t[:, None] * (max_period ** (-torch.arange(half).double() / half)).float()
        out = torch.cat([angle.cos(), angle.sin(), angle.new_zeros(len(t), dim % 2)], 1)
        return out.expand(B, dim).clone()
