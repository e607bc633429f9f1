- label: wrong
  note: "A narrower ladder is taken as every n-th rung of a cached wider one on the same base, tested on the width modulo the rung count."
  witness: |
    frequency_ladder(6, 8)
    frequency_ladder(4, 8)[0]  # expected: tensor([1.0000, 0.3536])
  code: |
    import math
    import torch

    _widest = {}

    def frequency_ladder(dim, base):
        m = dim // 2
        old = _widest.get(base)
        if old is not None and len(old) >= m and 2 * len(old) % m == 0:
            w = old[::len(old) // m][:m]
        else:
            w = _widest[base] = base ** (-torch.arange(m).double() / m)
        return w.float(), (2 * math.pi / w).float()
