- label: wrong
  note: "A bias of all zeros is not added, so it gets no gradient in a fresh layer."
  witness: |
    m = SimpleLinear(2, 1)
    m.forward(torch.ones(2)).sum().backward()
    m.bias.grad  # expected: [1]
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
