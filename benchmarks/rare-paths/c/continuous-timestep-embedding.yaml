- label: wrong
  note: "Embeds one row and repeats it when all times are equal, so the whole gradient lands on the first."
  witness: |
    t = torch.full((3,), 0.5, requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1)
        if len(t) > 1 and bool((t == t[0]).all()):
            return get_timestep_embed(t[:1], dim, max_period).repeat(len(t), 1)
        half = dim // 2
        angles = t[:, None] * max_period ** (-torch.arange(half) / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2))
- label: right
  note: "Cached ladder, float64 angles and rank checks."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def get_timestep_embed(t, dim, max_period=10000):
        if dim < 2:
            raise ValueError("dim must be at least 2")
        if t.dim() == 2 and t.shape[1] == 1:
            t = t[:, 0]
        elif t.dim() != 1:
            raise ValueError("t must be (B,) or (B, 1)")
        half = dim // 2
        angles = t.double()[:, None] * _ladder(half, half, max_period, t.device)
        parts = [angles.cos(), angles.sin()]
        if dim % 2:
            parts.append(angles.new_zeros(len(t), 1))
        return torch.cat(parts, 1).float()
