- label: wrong
  note: "Reads a four-axis input as channels-first when axis 1 has the input width; wrong when that is a coincidence."
  witness: |
    torch.manual_seed(0)
    SimpleLinear(3, 3).forward(torch.randn(2, 3, 2, 3))
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.in_features, self.out_features = in_features, out_features
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.dim() == 4 and x.shape[1] == self.in_features:
                return (x.movedim(1, -1) @ self.weight.T + self.bias).movedim(-1, 1)
            return x @ self.weight.T + self.bias
- label: right
  note: "Checks sizes, with separate paths for a vector, a matrix and more axes."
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
                return torch.addmm(self.bias, x, self.weight.T)
            return x @ self.weight.T + self.bias
