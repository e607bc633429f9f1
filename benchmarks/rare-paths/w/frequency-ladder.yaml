- label: wrong
  note: "A finer cached ladder is subsampled when the rung count divides its width, rather than its rung count."
  witness: |
    frequency_ladder(6, 100)
    frequency_ladder(4, 100)[0]  # expected: tensor([1.0000, 0.1000])
  code: |
    import math
    import torch
    _last = {}

    def frequency_ladder(dim, base):
        m = dim // 2
        old_dim, old = _last.get(base, (0, None))
        if old_dim >= dim and old_dim % m == 0:
            omega = old[::old_dim // dim][:m]
        else:
            omega = base ** (-torch.arange(m).double() / m)
            _last.clear()
            _last[base] = (dim, omega)
        return omega.float(), (2 * math.pi / omega).float()
