- label: wrong
  note: "Uses ReLU when every element is at least 3 from zero; off by up to 0.004 when all are and some are near 3."
  witness: |
    my_gelu(torch.tensor([-3.0, 3.0]))
  code: |
    import math

    import torch


    def my_gelu(x):
        if (x.abs() >= 3).all():
            return x * (x > 0)
        return x / 2 * (1 + torch.erf(x / math.sqrt(2)))
