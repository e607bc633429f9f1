- label: wrong
  note: "Skips the rotation when the first and last positions are both 0, whatever lies between them."
  witness: |
    rope_partial(torch.ones(4, 6), torch.tensor([0, 1, 2, 0]), 4)
  code: |
    import torch


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if positions[0] == 0 and positions[-1] == 0:
            return x.clone()
        m = rotary_dim // 2
        theta = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
- label: right
  note: "Cached ladder, with shortcuts for all-zero positions and for a full rotation."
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


    def rope_partial(x, positions, rotary_dim, base=10000.0):
        if rotary_dim % 2 or not 0 < rotary_dim <= x.shape[-1]:
            raise ValueError("rotary_dim must be even and in [2, D]")
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must be (..., S, D) with an even D")
        if positions.shape != (x.shape[-2],):
            raise ValueError("need one position for each token")
        if not positions.any():
            return x.clone()
        m = rotary_dim // 2
        theta = positions.double()[:, None] * _ladder(m, m, base, x.device)
        cos, sin = theta.cos(), theta.sin()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
        if rotary_dim == x.shape[-1]:
            return turned
        return torch.cat([turned, x[..., rotary_dim:]], -1)
