- label: wrong
  note: "Times are clamped just inside (0, 1), which kills the gradient at exactly t = 0 and t = 1."
  witness: |
    import torch
    t = torch.tensor([0.0], requires_grad=True)
    get_timestep_embed(t, 2).sum().backward()
    t.grad.item()  # right: 1.0
  code: |
    import torch

    def get_timestep_embed(t, dim, max_period=10000):
        half = dim // 2
        t = t.reshape(-1, 1).double().clamp(1e-12, 1 - 1e-12)
        a = t * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        return torch.cat([a.cos(), a.sin(), a.new_zeros(len(a), dim % 2)], 1).float()
