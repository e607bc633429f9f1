- label: wrong
  note: "It is written as ReLU minus a tail in |x|, so the slope at exactly 0 is 0 rather than 0.5."
  witness: |
    x = torch.zeros(2, requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad
  code: |
    import math
    import torch

    def my_gelu(x):
        size = x.abs()
        return torch.relu(x) - 0.5 * size * torch.erfc(size / math.sqrt(2))
