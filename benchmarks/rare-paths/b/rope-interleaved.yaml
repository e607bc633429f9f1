- label: wrong
  note: "Takes positions whose ends lie S - 1 apart for a consecutive run; wrong when the middle ones are not."
  witness: |
    rope_interleaved(torch.ones(4, 2), torch.tensor([0, 2, 1, 3]))
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if positions[-1] - positions[0] == S - 1:
            steps = positions[0].item() + torch.arange(S).double()
        else:
            steps = positions.double()
        angles = steps[:, None] * base ** (-torch.arange(0, D, 2).double() / D)
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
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


    def rope_interleaved(x, positions, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must have shape (..., S, D) with D even")
        if positions.shape != (x.shape[-2],):
            raise ValueError("positions must have shape (S,)")
        if base <= 0:
            raise ValueError("base must be positive")
        if not positions.any():
            return x.clone()
        angles = _angles(positions, x.shape[-1] // 2, base)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x.unflatten(-1, (-1, 2)).unbind(-1)
        out = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        assert out.shape == x.shape
        return out
