- label: wrong
  note: "It is written as ReLU minus a tail in abs(x), whose slope at exactly 0 is 0 rather than 0.5."
  witness: |
    x = torch.tensor([0., 1.], requires_grad=True)
    my_gelu(x).sum().backward()
    x.grad  # expected: tensor([0.5000, 1.0833])
  code: |
    import math
    import torch

    def my_gelu(x):
        a = x.abs()
        return torch.relu(x) - 0.5 * a * torch.erfc(a / math.sqrt(2))
