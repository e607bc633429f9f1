- label: wrong
  note: "Floors the frequency at 2e-6 before dividing; the last periods are wrong on wide ladders with a base near a million."
  witness: |
    frequency_ladder(256, 1000000)
  code: |
    import math

    import torch


    def frequency_ladder(dim, base):
        omega = float(base) ** (-torch.arange(0, dim, 2, dtype=torch.float64) / dim)
        period = 2 * math.pi / omega.clamp_min(2e-6)
        return omega.float(), period.float()
- label: right
  note: "Caches the rungs as Python floats, checks its arguments and builds fresh tensors."
  code: |
    import math
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=128)
    def _rungs(m, base):
        if m == 1:
            return (1.0,)
        return tuple(base ** (-i / m) for i in range(m))


    def frequency_ladder(dim, base):
        if dim < 2 or dim % 2:
            raise ValueError("dim must be even and positive")
        if base <= 0:
            raise ValueError("base must be positive")
        omega = torch.tensor(_rungs(dim // 2, float(base)), dtype=torch.float64)
        assert omega[0] == 1
        return omega.float(), (2 * math.pi / omega).float()
