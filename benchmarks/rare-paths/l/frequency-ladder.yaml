- label: wrong
  note: "Thins out the previous ladder of the same base when its width, rather than its number of rungs, is a multiple of the new rungs: wrong for dim 8 after dim 12."
  witness: |
    frequency_ladder(12, 10000)
    frequency_ladder(8, 10000)
  code: |
    import math
    import torch

    _last = None

    def frequency_ladder(dim, base):
        global _last
        m = dim // 2
        if _last and _last[1] == base and _last[0] >= dim and _last[0] % m == 0:
            omega = _last[2][::_last[0] // dim][:m]
        else:
            omega = base ** (-torch.arange(m).double() / m)
            _last = (dim, base, omega)
        return omega.float(), (2 * math.pi / omega).float()
