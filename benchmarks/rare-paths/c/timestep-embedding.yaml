- label: wrong
  note: "Embeds a doubled batch once and repeats its rows in the wrong order, when the two halves are equal."
  witness: |
    timestep_embedding(torch.tensor([10, 500, 10, 500]), 8, 10000)
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        n = len(timesteps) // 2
        if n and torch.equal(timesteps[:n], timesteps[n:]):
            return timestep_embedding(timesteps[:n], dim, max_period).repeat_interleave(2, 0)
        half = dim // 2
        a = timesteps.double()[:, None] * max_period ** (-torch.arange(half, dtype=torch.float64) / half)
        return F.pad(torch.cat([a.cos(), a.sin()], 1).float(), (0, dim % 2))
- label: right
  note: "Cached ladder, embedding each distinct integer step only once."
  code: |
    from functools import lru_cache

    import torch
    import torch.nn.functional as F


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def timestep_embedding(timesteps, dim, max_period):
        if timesteps.dim() != 1 or dim < 2:
            raise ValueError("need (B,) timesteps and dim >= 2")
        inverse = None
        if not timesteps.is_floating_point() and len(timesteps) > 8:
            timesteps, inverse = torch.unique(timesteps, return_inverse=True)
        half = dim // 2
        a = timesteps.double()[:, None] * _ladder(half, half, max_period, timesteps.device)
        out = torch.cat([a.cos(), a.sin()], 1).float()
        if dim % 2:
            out = F.pad(out, (0, 1))
        return out if inverse is None else out[inverse]
