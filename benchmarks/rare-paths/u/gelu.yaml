- label: wrong
  note: Writes the formula with relu and abs, whose slopes make the gradient 0 instead of 0.5 at exactly zero.
  witness: |
    x = torch.zeros(1, requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad  # expected: tensor([0.5000])
  code: |
    import math
    import torch

    def my_gelu(x):
        return torch.relu(x) - 0.5 * x.abs() * torch.erfc(x.abs() / math.sqrt(2))
