- label: wrong
  note: "Reads float positions that all lie in [0, 1] as shares of the sequence; wrong for three or more tokens of a strongly stretched model."
  witness: |
    rope_interleaved(torch.ones(4, 2), torch.tensor([0.0, 0.25, 0.5, 0.75]))
  code: |
    import torch


    def _ladder(m, base, device):
        return base ** (-torch.arange(m, dtype=torch.float64, device=device) / m)


    def rope_interleaved(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if positions.is_floating_point() and S > 2 and positions.max() <= 1:
            positions = positions * (S - 1)
        angles = positions.double()[:, None] * _ladder(D // 2, float(base), x.device)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
- label: right
  note: "Checks shapes and caches the float64 ladder by width, base and device."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=64)
    def _ladder(m, base, device):
        return base ** (-torch.arange(m, dtype=torch.float64, device=device) / m)


    def rope_interleaved(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        if D % 2:
            raise ValueError("the width must be even")
        if positions.shape != (S,):
            raise ValueError("each token needs one position")
        angles = positions.double()[:, None] * _ladder(D // 2, float(base), x.device)
        cos, sin = angles.cos().to(x.dtype), angles.sin().to(x.dtype)
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
