- label: wrong
  note: "The bias is added only if it is not all zeros, so a fresh layer's bias never gets a gradient."
  witness: |
    import torch
    m = SimpleLinear(2, 2)
    m.forward(torch.ones(3, 2)).sum().backward()
    m.bias.grad  # expected: tensor([3., 3.])
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            y = x @ self.weight.T
            return y + self.bias if self.bias.any() else y
