- label: wrong
  note: "Written as ReLU minus a symmetric tail, it has slope 0 rather than 0.5 at exactly 0."
  witness: |
    x = torch.tensor([0., 1.], requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad  # expected: tensor([0.5000, 1.0833])
  code: |
    import math
    import torch

    def my_gelu(x):
        a = x.abs()
        return torch.where(x > 0, x, torch.zeros_like(x)) - a * 0.5 * torch.erfc(a / math.sqrt(2))
