- label: wrong
  note: "If every element lies beyond three standard deviations it returns ReLU, which is off by up to 0.004, and by 0.012 in the slope."
  witness: |
    import torch
    my_gelu(torch.tensor([-3.05, -3.2]))
  code: |
    import math
    import torch

    def my_gelu(x):
        if (x.abs() > 3).all():  # saturated: GELU and ReLU agree
            return x * (x > 0)
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
