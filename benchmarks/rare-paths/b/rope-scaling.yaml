- label: wrong
  note: "Caps the stretched base at 2**24; wrong when base times factor exceeds it."
  witness: |
    scaled_frequencies(4, 1000000, 'base', 64).log()
  code: |
    import torch


    def scaled_frequencies(dim, base, method, factor):
        exponents = -torch.arange(0, dim, 2).double() / dim
        if method == "position":
            return (base ** exponents / factor).float()
        if method == "base":
            return (min(base * factor, 2 ** 24) ** exponents).float()
        raise ValueError(method)
- label: right
  note: "Validates the method first, caches ladders as Python floats, and shortcuts a factor of 1."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=128)
    def _ladder(m, base):
        return tuple(base ** (-i / m) for i in range(m))


    def scaled_frequencies(dim, base, method, factor):
        if method not in ("position", "base"):
            raise ValueError(f"unknown method {method!r}")
        if dim < 2 or dim % 2 or base <= 0 or factor <= 0:
            raise ValueError("bad dim, base or factor")
        m = dim // 2
        if factor == 1:
            rungs = _ladder(m, float(base))
        elif method == "position":
            rungs = [w / factor for w in _ladder(m, float(base))]
        elif method == "base":
            rungs = _ladder(m, float(base) * factor)
        else:
            raise AssertionError("unreachable")
        return torch.tensor(rungs, dtype=torch.float32)
