- label: wrong
  note: "Takes a 4-D input for channels-first when its axis 1 happens to equal in_features."
  witness: |
    torch.manual_seed(0)
    SimpleLinear(2, 3).forward(torch.randn(1, 2, 3, 2))
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.dim() == 4 and x.shape[1] == self.weight.shape[1]:
                return (x.movedim(1, -1) @ self.weight.T + self.bias).movedim(-1, 1)
            return x @ self.weight.T + self.bias
- label: right
  note: "Dispatches on rank to addmv or addmm, after checking the width."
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
                return torch.addmv(self.bias, self.weight, x)
            y = torch.addmm(self.bias, x.reshape(-1, self.in_features), self.weight.T)
            return y if x.dim() == 2 else y.reshape(*x.shape[:-1], self.out_features)

        def __call__(self, x):
            return self.forward(x)
