- label: wrong
  note: "Takes a 4-D input whose axis 1 equals in_features as channels-first."
  witness: |
    torch.manual_seed(0)
    SimpleLinear(3, 2).forward(torch.randn(1, 3, 2, 3))
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            axis = 1 if x.dim() == 4 and x.shape[1] == self.weight.shape[1] else -1
            return (x.movedim(axis, -1) @ self.weight.T + self.bias).movedim(-1, axis)
- label: right
  note: "Validates sizes, asserts that both tensors are leaves, and has paths for vectors and matrices."
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            if in_features < 1 or out_features < 1:
                raise ValueError("sizes must be positive")
            self.in_features, self.out_features = in_features, out_features
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)
            assert self.weight.is_leaf and self.bias.is_leaf

        def forward(self, x):
            if x.dim() == 0 or x.shape[-1] != self.in_features:
                raise ValueError("x has the wrong width")
            if x.dim() == 1:
                return torch.mv(self.weight, x) + self.bias
            if x.dim() == 2:
                return torch.addmm(self.bias, x, self.weight.t())
            return x @ self.weight.t() + self.bias

        def __call__(self, x):
            return self.forward(x)
