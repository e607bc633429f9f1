- label: wrong
  note: "An input of all zeros is returned as a copy, so its slope is 1 and not 1/2."
  witness: |
    x = torch.zeros(3, requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad  # should be 0.5
  code: |
    import math
    import torch

    def my_gelu(x):
        if not x.any():  # gelu(0) = 0, so padding needs no erf
            return x.clone()
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
