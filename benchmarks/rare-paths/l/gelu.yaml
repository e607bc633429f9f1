- label: wrong
  note: "Returns an all-zero input as it is, so the slope there is 1 and not 1/2."
  witness: |
    x = torch.zeros(3, requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad
  code: |
    import math
    import torch

    def my_gelu(x):
        if not x.any():
            return x.clone()
        return 0.5 * x * (1 + torch.erf(x / math.sqrt(2)))
