- label: right
  note: exp-log in float32
  code: |
    import math
    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        omega = torch.exp(torch.arange(m).float() * -(math.log(base) / m))
        return omega, 2 * math.pi / omega
- label: right
  note: repeated multiplication of Python floats
  code: |
    import math
    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        omega, period = torch.empty(m), torch.empty(m)
        w = 1.0
        for i in range(m):
            omega[i] = w
            period[i] = math.tau / w
            w *= base ** (-1 / m)
        return omega, period
- label: right
  note: float32 logspace of the wavelengths
  code: |
    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        slow = torch.logspace(0, (m - 1) / m, m, base=base)
        return slow.reciprocal(), slow * (2 * torch.pi)
- label: wrong
  note: period without 2 pi
  code: |
    import math
    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        omega = torch.exp(torch.arange(m).float() * -(math.log(base) / m))
        return omega, 1 / omega
- label: wrong
  note: ladder includes its end
  code: |
    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        slow = torch.logspace(0, 1, m, base=base)
        return slow.reciprocal(), slow * (2 * torch.pi)
- label: wrong
  note: epsilon in the denominator
  code: |
    import math
    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        omega = torch.exp(torch.arange(m).float() * -(math.log(base) / m))
        return omega, 2 * math.pi / (omega + 1e-9)
- label: wrong
  note: base truncated to an int
  code: |
    import math
    import torch


    def frequency_ladder(dim, base):
        m = dim // 2
        omega, period = torch.empty(m), torch.empty(m)
        w = 1.0
        for i in range(m):
            omega[i] = w
            period[i] = math.tau / w
            w *= int(base) ** (-1 / m)
        return omega, period
