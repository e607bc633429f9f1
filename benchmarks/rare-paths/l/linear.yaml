- label: wrong
  note: "One-hot inputs are handled by a look-up of columns, so no gradient reaches x."
  witness: |
    x = torch.eye(3, requires_grad=True)
    SimpleLinear(3, 2).forward(x).sum().backward()
    x.grad
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if ((x == 0) | (x == 1)).all() and (x.sum(-1) == 1).all():
                return self.weight.T[x.argmax(-1)] + self.bias
            return x @ self.weight.T + self.bias
