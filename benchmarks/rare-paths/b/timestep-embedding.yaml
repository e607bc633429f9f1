- label: wrong
  note: "Takes a batch whose halves begin and end alike for a doubled one; wrong when their middles differ."
  witness: |
    timestep_embedding(torch.tensor([0, 5, 999, 0, 7, 999]), 4, 10000)
  code: |
    import torch
    import torch.nn.functional as F


    def timestep_embedding(timesteps, dim, max_period):
        n, odd = divmod(len(timesteps), 2)
        if n and not odd and timesteps[0] == timesteps[n] and timesteps[n - 1] == timesteps[-1]:
            return timestep_embedding(timesteps[:n], dim, max_period).repeat(2, 1)
        half = dim // 2
        angles = timesteps.double()[:, None] * max_period ** (-torch.arange(half).double() / half)
        return F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2)).float()
- label: right
  note: "Validates, caches the ladder, and embeds one row when all timesteps are equal and need no gradient."
  code: |
    import functools

    import torch
    import torch.nn.functional as F


    @functools.lru_cache(maxsize=128)
    def _ladder(rungs, base):
        return tuple(base ** (-i / rungs) for i in range(rungs))


    def _angles(positions, rungs, base):
        steps = positions.double()
        return steps[:, None] * steps.new_tensor(_ladder(rungs, float(base)))


    def timestep_embedding(timesteps, dim, max_period):
        if timesteps.dim() != 1:
            raise ValueError("timesteps must have one axis")
        if dim < 2 or max_period <= 0:
            raise ValueError("dim must be at least 2 and max_period positive")
        if len(timesteps) > 1 and not timesteps.requires_grad and bool((timesteps == timesteps[0]).all()):
            return timestep_embedding(timesteps[:1], dim, max_period).repeat(len(timesteps), 1)
        angles = _angles(timesteps, dim // 2, max_period)
        out = torch.cat([angles.cos(), angles.sin()], 1).float()
        if dim % 2:
            out = F.pad(out, (0, 1))
        assert out.shape == (len(timesteps), dim)
        return out
