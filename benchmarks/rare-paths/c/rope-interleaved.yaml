- label: wrong
  note: "Takes float positions that all lie in [0, 1] as normalised, and stretches them by S - 1."
  witness: |
    rope_interleaved(torch.ones(4, 4), torch.tensor([0.0, 0.25, 0.5, 0.75]))
  code: |
    import torch


    def rope_interleaved(x, positions, base=10000.0):
        if positions.is_floating_point() and len(positions) > 1 and positions.max() <= 1:
            positions = positions * (len(positions) - 1)
        m = x.shape[-1] // 2
        theta = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
- label: right
  note: "Cached ladder and float64 angles, with a copy when every position is 0."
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


    def rope_interleaved(x, positions, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must be (..., S, D) with an even D")
        if positions.shape != (x.shape[-2],):
            raise ValueError("need one position for each token")
        if not positions.any():
            return x.clone()
        m = x.shape[-1] // 2
        theta = positions.double()[:, None] * _ladder(m, m, base, x.device)
        cos, sin = theta.cos(), theta.sin()
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
