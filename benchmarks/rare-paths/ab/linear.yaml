- label: wrong
  note: "When most input channels are zero throughout (as with one-hot rows) only the others are multiplied, so the zero channels get no gradient."
  witness: |
    import torch
    model = SimpleLinear(4, 1)
    model.weight.data[:] = torch.tensor([[1.0, 2.0, 3.0, 4.0]])
    x = torch.tensor([0.0, 1.0, 0.0, 0.0], requires_grad=True)
    model.forward(x).sum().backward()
    x.grad  # right: tensor([1., 2., 3., 4.])
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            used = (x != 0).reshape(-1, x.shape[-1]).any(0)
            if 0 < used.sum() < x.shape[-1] / 2:  # sparse input
                return x[..., used] @ self.weight[:, used].T + self.bias
            return x @ self.weight.T + self.bias
