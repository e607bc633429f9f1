- label: wrong
  note: "Ladders are cached by base times factor, which identifies them only for the \"base\" method."
  witness: |
    scaled_frequencies(4, 100, 'position', 4)
    scaled_frequencies(4, 200, 'position', 2)  # expected: tensor([0.5000, 0.0354])
  code: |
    import torch

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    _cache = {}

    def scaled_frequencies(dim, base, method, factor):
        if method not in ('position', 'base'):
            raise ValueError(method)
        key = (dim, method, base * factor)
        if key not in _cache:
            m = dim // 2
            _cache[key] = ladder(m, base * factor) if method == 'base' else ladder(m, base) / factor
        return _cache[key].float()
