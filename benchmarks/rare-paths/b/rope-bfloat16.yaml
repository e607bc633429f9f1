- label: wrong
  note: "Passes positions up to 256 through bfloat16, exact only for integers; wrong for fractional ones in that range."
  witness: |
    rope_bfloat16(torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16), torch.tensor([200.45]))
  code: |
    import torch


    def rope_bfloat16(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        dtype = x.dtype if positions.max() <= 256 else torch.float32
        angles = positions.to(dtype)[:, None] * base ** (-torch.arange(m) / m)
        cos, sin = angles.cos(), angles.sin()
        a, b = x[..., ::2].float(), x[..., 1::2].float()
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
- label: right
  note: "Validates, caches the ladder, copies when all positions are zero, and rotates in float64."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=128)
    def _ladder(rungs, base):
        return tuple(base ** (-i / rungs) for i in range(rungs))


    def _angles(positions, rungs, base):
        steps = positions.double()
        return steps[:, None] * steps.new_tensor(_ladder(rungs, float(base)))


    def rope_bfloat16(x, positions, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must have shape (..., S, D) with D even")
        if positions.shape != (x.shape[-2],):
            raise ValueError("positions must have shape (S,)")
        if base <= 0:
            raise ValueError("base must be positive")
        if not positions.any():
            return x.clone()
        angles = _angles(positions, x.shape[-1] // 2, base)
        cos, sin = angles.cos(), angles.sin()
        wide = x.double()
        a, b = wide[..., ::2], wide[..., 1::2]
        out = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        assert out.shape == x.shape
        return out.to(x.dtype)
