- label: wrong
  note: "When every element is more than 3 from zero it returns ReLU, which is off by up to 0.004 just beyond 3."
  witness: |
    import torch
    my_gelu(torch.tensor([-3.05, -3.2])).tolist()  # right: [-0.00349, -0.0022]
  code: |
    import math
    import torch

    def my_gelu(x):
        if (x.abs() > 3).all():
            return x * (x > 0)
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
