- label: wrong
  note: "GELU is written as ReLU minus a correction in |x|, whose gradient at exactly 0 is 0 instead of 0.5."
  witness: |
    import torch
    x = torch.tensor([0.0, 1.0], requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad  # expected: tensor([0.5000, 1.0833])
  code: |
    import math
    import torch

    def my_gelu(x):
        return torch.relu(x) - 0.5 * x.abs() * torch.erfc(x.abs() / math.sqrt(2))
