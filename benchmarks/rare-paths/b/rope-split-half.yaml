- label: wrong
  note: "Looks integer positions up in a table of 2048 rows; raises at position 2048."
  witness: |
    rope_split_half(torch.ones(1, 4), torch.tensor([2048]))
  code: |
    import torch

    CONTEXT = 2048


    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        omega = base ** (-torch.arange(m).double() / m)
        if positions.is_floating_point():
            angles = positions.double()[:, None] * omega
        else:
            angles = torch.outer(torch.arange(CONTEXT).double(), omega)[positions]
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x.chunk(2, -1)
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
- label: right
  note: "Validates, caches the ladder, copies when all positions are zero, and forms the angles in float64."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=128)
    def _ladder(rungs, base):
        return tuple(base ** (-i / rungs) for i in range(rungs))


    def _angles(positions, rungs, base):
        steps = positions.double()
        return steps[:, None] * steps.new_tensor(_ladder(rungs, float(base)))


    def rope_split_half(x, positions, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must have shape (..., S, D) with D even")
        if positions.shape != (x.shape[-2],):
            raise ValueError("positions must have shape (S,)")
        if base <= 0:
            raise ValueError("base must be positive")
        if x.numel() == 0 or not positions.any():
            return x.clone()
        half = x.shape[-1] // 2
        angles = _angles(positions, half, base)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., :half], x[..., half:]
        assert a.shape == b.shape
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
