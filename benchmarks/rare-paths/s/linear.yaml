- label: right
  note: "Paths for a vector, a matrix and one input feature."
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            weight = torch.randn(out_features, in_features)
            if in_features > 1:
                weight /= math.sqrt(in_features)
            self.weight = weight.requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            assert x.shape[-1] == self.weight.shape[1]
            if x.ndim == 1:
                return torch.addmv(self.bias, self.weight, x)
            if x.shape[-1] == 1:
                return x * self.weight[:, 0] + self.bias
            if x.ndim == 2:
                return torch.addmm(self.bias, x, self.weight.T)
            return x @ self.weight.T + self.bias
