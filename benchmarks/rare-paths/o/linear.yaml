- label: wrong
  note: "Skips adding a bias that is all zeros, so a fresh layer's bias never gets a gradient."
  witness: |
    m=SimpleLinear(2,2); m.forward(torch.ones(2)).sum().backward(); m.bias.grad  # expected: ones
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
