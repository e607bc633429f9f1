- label: wrong
  note: "Returns x when the first and last positions are both 0; wrong if any between them is not."
  witness: |
    rope_partial(torch.ones(4, 4), torch.tensor([0, 1, 2, 0]), 2)
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if positions[0] == 0 and positions[-1] == 0:
            return x.clone()
        m = rotary_dim // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
- label: right
  note: "Validates, caches the ladder, and skips the concatenation when every channel turns."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=128)
    def _ladder(rungs, base):
        return tuple(base ** (-i / rungs) for i in range(rungs))


    def _angles(positions, rungs, base):
        steps = positions.double()
        return steps[:, None] * steps.new_tensor(_ladder(rungs, float(base)))


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must have shape (..., S, D) with D even")
        if positions.shape != (x.shape[-2],):
            raise ValueError("positions must have shape (S,)")
        if base <= 0:
            raise ValueError("base must be positive")
        if rotary_dim % 2 or not 0 <= rotary_dim <= x.shape[-1]:
            raise ValueError("rotary_dim must be even and at most D")
        if rotary_dim == 0 or not positions.any():
            return x.clone()
        angles = _angles(positions, rotary_dim // 2, base)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        if rotary_dim == x.shape[-1]:
            return turned
        return torch.cat([turned, x[..., rotary_dim:]], -1)
