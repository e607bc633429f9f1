- label: wrong
  note: "forward uses the tensors kept from the constructor, so it ignores a weight or bias attribute that is replaced."
  witness: |
    torch.manual_seed(0); m = SimpleLinear(1, 1); m.weight = torch.tensor([[7.]], requires_grad=True)
    m.forward(torch.ones(1)).detach()  # expected: tensor([7.])
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)
            self.params = (self.weight, self.bias)

        def forward(self, x):
            w, b = self.params
            return x @ w.T + b
