- label: wrong
  note: "When every element is beyond 3 in magnitude it falls back on ReLU, which loses the dip below zero just past -3."
  witness: |
    my_gelu(torch.tensor([-3.05, -3.1]))  # expected: tensor([-0.0035, -0.0030])
  code: |
    import math
    import torch


    def my_gelu(x):
        if (x.abs() > 3).all():
            return x * (x > 0)
        return x * 0.5 * (1 + torch.erf(x / math.sqrt(2)))
