- label: wrong
  note: "It is written as relu(x) minus a tail in |x|, whose gradient at exactly 0 is 0 instead of one half."
  witness: |
    x = torch.zeros(1, requires_grad=True); my_gelu(x).sum().backward()
    x.grad  # expected: tensor([0.5000])
  code: |
    import math
    import torch

    def my_gelu(x):
        a = x.abs()
        return torch.where(x > 0, x, torch.zeros_like(x)) - 0.5 * a * torch.erfc(a / math.sqrt(2))
