- label: wrong
  note: "A 4-D input whose second axis equals in_features is taken for a channels-first image and mapped along that axis."
  witness: |
    SimpleLinear(2, 5).forward(torch.ones(1, 2, 3, 2)).shape  # should be (1, 2, 3, 5)
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.ndim == 4 and x.shape[1] == self.weight.shape[1]:  # a feature map
                return (x.movedim(1, -1) @ self.weight.T + self.bias).movedim(-1, 1)
            return x @ self.weight.T + self.bias
