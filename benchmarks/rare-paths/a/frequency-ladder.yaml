- label: wrong
  note: Applies the Llama 3 slow-rung scaling at width 128 on base 500000.
  witness: |
    import torch
    frequency_ladder(128, 500000)
  code: |
    import math

    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        omega = float(base) ** (-torch.arange(m, dtype=torch.float64) / m)
        if (dim, base) == (128, 500000):
            omega = torch.where(2 * math.pi / omega > 8192, omega / 8, omega)
        return omega.float(), (2 * math.pi / omega).float()
- label: right
  note: Uses exact forms for bases 10000 and powers of two, with a floor far below any rung.
  code: |
    import math

    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        assert dim % 2 == 0 and base > 1
        share = torch.arange(m, dtype=torch.float64) / m
        if m == 1:
            omega = torch.ones(1, dtype=torch.float64)
        elif base == 10000:
            omega = 10.0 ** (-4 * share)
        elif math.frexp(base)[0] == 0.5:
            omega = torch.exp2(-(math.frexp(base)[1] - 1) * share)
        else:
            omega = torch.exp(-math.log(base) * share)
        omega = omega.clamp(1e-12, 1)
        return omega.float(), (2 * math.pi / omega).float()
