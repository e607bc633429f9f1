- label: wrong
  note: "The stretched base is capped at ten million, which shows when both the base and the factor are large."
  witness: |
    1 / scaled_frequencies(4, 1000000, 'base', 64)[1].item()  # right: 7999.99962
  code: |
    import math
    import torch

    def scaled_frequencies(dim, base, method, factor):
        m = dim // 2
        exponent = -torch.arange(m, dtype=torch.float64) / m
        if method == 'position':
            return (base ** exponent / factor).float()
        if method == 'base':
            return (min(base * factor, 1e7) ** exponent).float()
        raise ValueError(f'unknown method {method!r}')
