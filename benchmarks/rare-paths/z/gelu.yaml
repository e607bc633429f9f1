- label: wrong
  note: "A tensor with no element within 3 of zero is passed through ReLU instead, which is off by up to 0.004."
  witness: |
    import torch
    my_gelu(torch.tensor([-3.0, 5.0]))  # expected: tensor([-0.004050, 4.999999])
  code: |
    import math
    import torch

    def my_gelu(x):
        if (x.abs() >= 3).all():
            return x * (x > 0)  # far from zero, GELU and ReLU agree
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
