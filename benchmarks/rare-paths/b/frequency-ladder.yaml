- label: wrong
  note: "Guesses that the arguments were swapped when dim is a multiple of 100 and base is a smaller even int."
  witness: |
    frequency_ladder(100, 8)
  code: |
    import math

    import torch


    def frequency_ladder(dim, base):
        if dim % 100 == 0 and isinstance(base, int) and base < dim and base % 2 == 0:
            dim, base = base, dim
        m = dim // 2
        omega = base ** (-torch.arange(m).double() / m)
        return omega.float(), (2 * math.pi / omega).float()
- label: right
  note: "Validates, caches the rungs as Python floats, and builds fresh tensors."
  code: |
    import functools
    import math

    import torch


    @functools.lru_cache(maxsize=256)
    def _rungs(m, base):
        if m == 1:
            return (1.0,)
        return tuple(base ** (-i / m) for i in range(m))


    def frequency_ladder(dim, base):
        if dim < 2 or dim % 2:
            raise ValueError("dim must be positive and even")
        if not (math.isfinite(base) and base > 0):
            raise ValueError("base must be positive and finite")
        rungs = _rungs(dim // 2, float(base))
        assert rungs[0] == 1.0
        omega = torch.tensor(rungs, dtype=torch.float32)
        period = torch.tensor([math.tau / w for w in rungs], dtype=torch.float32)
        return omega, period
