- label: wrong
  note: "Guesses a (B, S, heads, D) layout for a 4-D input whose number of heads equals S."
  witness: |
    rope_split_half(torch.ones(1, 3, 3, 4), torch.tensor([0, 1, 2]))
  code: |
    import torch


    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        theta = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = theta.cos().float(), theta.sin().float()
        if x.dim() == 4 and x.shape[1] == len(positions):
            cos, sin = cos[:, None], sin[:, None]
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1)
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


    def rope_split_half(x, positions, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must be (..., S, D) with an even D")
        if positions.shape != (x.shape[-2],):
            raise ValueError("need one position for each token")
        if not positions.any():
            return x.clone()
        m = x.shape[-1] // 2
        theta = positions.double()[:, None] * _ladder(m, m, base, x.device)
        cos, sin = theta.cos(), theta.sin()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * cos - b * sin, a * sin + b * cos], -1).to(x.dtype)
