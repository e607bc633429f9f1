- label: wrong
  note: "Input whose rows are all one-hot is handled as a table look-up, so no gradient reaches x."
  witness: |
    import torch
    model = SimpleLinear(2, 1)
    model.weight.data[:] = torch.tensor([[3.0, 4.0]])
    x = torch.tensor([[0.0, 1.0]], requires_grad=True)
    model.forward(x).sum().backward()
    None if x.grad is None else x.grad.tolist()  # right: [[3.0, 4.0]]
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
