- label: wrong
  note: "It is written as a ramp less a tail built on abs, so the slope at exactly 0 is 0 and not 1/2."
  witness: |
    x = torch.zeros(1, requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad  # expected: tensor([0.5000])
  code: |
    import math
    import torch

    def my_gelu(x):
        a = x.abs()
        return x * (x > 0) - 0.5 * a * torch.erfc(a / math.sqrt(2))
