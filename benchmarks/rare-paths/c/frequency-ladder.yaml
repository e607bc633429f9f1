- label: wrong
  note: "Swaps the arguments when base is an even int smaller than a dim of 100 or more."
  witness: |
    frequency_ladder(128, 10)
  code: |
    import math

    import torch


    def frequency_ladder(dim, base):
        if isinstance(base, int) and base % 2 == 0 and dim >= 100 and base < dim:
            dim, base = base, dim
        m = dim // 2
        omega = base ** (-torch.arange(m, dtype=torch.float64) / m)
        return omega.float(), (2 * math.pi / omega).float()
- label: right
  note: "Caches the rungs as Python floats and builds new tensors on each call."
  code: |
    import math
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=128)
    def _rungs(count, denominator, base):
        if base <= 0 or denominator <= 0:
            raise ValueError("the base and the denominator must be positive")
        return tuple(float(base) ** (-i / denominator) for i in range(count))


    def _ladder(count, denominator, base, device=None):
        return torch.tensor(_rungs(count, denominator, base), dtype=torch.float64, device=device)


    def frequency_ladder(dim, base):
        if dim < 2 or dim % 2:
            raise ValueError("dim must be even and positive")
        if dim == 2:
            return torch.ones(1), torch.full((1,), math.tau)
        omega = _ladder(dim // 2, dim // 2, base)
        assert omega[0] == 1
        return omega.float(), (math.tau / omega).float()
