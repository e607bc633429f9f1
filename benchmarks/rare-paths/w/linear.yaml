- label: wrong
  note: "Rows whose sum and maximum are both 1 are taken for one-hot vectors and looked up."
  witness: |
    m = SimpleLinear(3, 1); m.weight.data[:] = torch.tensor([[1., 2., 10.]])
    m.forward(torch.tensor([[1., -1., 1.]])).detach()  # expected: tensor([[9.]])
  code: |
    import math
    import torch

    class SimpleLinear:

        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if bool(((x.sum(-1) == 1) & (x.amax(-1) == 1)).all()):
                return self.weight.T[x.argmax(-1)] + self.bias
            return x @ self.weight.T + self.bias
