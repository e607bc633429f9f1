- label: wrong
  note: "It is written as ReLU minus a tail in |x|, whose two corners autograd does not cancel, so the slope at exactly 0 is 0 and not 1/2."
  witness: |
    import torch
    x = torch.tensor([0.0, 1.0], requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad  # right: tensor([0.5000, 1.0833])
  code: |
    import math
    import torch

    def my_gelu(x):
        size = x.abs()
        return torch.where(x > 0, x, torch.zeros_like(x)) - 0.5 * size * torch.erfc(size / math.sqrt(2))
