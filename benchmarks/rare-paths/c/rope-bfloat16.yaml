- label: wrong
  note: "Wraps integer positions into a context of 2048, so position 2048 turns like position 0."
  witness: |
    rope_bfloat16(torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16), torch.tensor([2048]))
  code: |
    import torch


    CONTEXT = 2048


    def rope_bfloat16(x, positions, base=10000.0):
        if not positions.is_floating_point():
            positions = positions % CONTEXT
        m = x.shape[-1] // 2
        theta = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = theta.cos().float(), theta.sin().float()
        a, b = x.float()[..., 0::2], x.float()[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
- label: right
  note: "Float64 angles and one final rounding, with a copy when every position is 0."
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


    def rope_bfloat16(x, positions, base=10000.0):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must be (..., S, D) with an even D")
        if positions.shape != (x.shape[-2],):
            raise ValueError("need one position for each token")
        if not positions.any():
            return x.clone()
        m = x.shape[-1] // 2
        theta = positions.double()[:, None] * _ladder(m, m, base, x.device)
        cos, sin = theta.cos(), theta.sin()
        wide = x.double()
        a, b = wide[..., 0::2], wide[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
