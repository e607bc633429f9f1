- label: right
  note: "lru_cache of Python tuples, one-rung path, exp2 for powers of two."
  code: |
    import math
    from functools import lru_cache
    import torch

    @lru_cache(maxsize=None)
    def _rungs(m, base):
        mantissa, exponent = math.frexp(base)
        if mantissa == 0.5:
            return tuple(2.0 ** (-(exponent - 1) * i / m) for i in range(m))
        return tuple(base ** (-i / m) for i in range(m))

    def frequency_ladder(dim, base):
        assert dim > 0 and dim % 2 == 0 and base > 0
        if dim == 2:
            return torch.ones(1), torch.full((1,), math.tau)
        omega = torch.tensor(_rungs(dim // 2, base), dtype=torch.float64)
        return omega.float(), (math.tau / omega.clamp_min(1e-300)).float()
