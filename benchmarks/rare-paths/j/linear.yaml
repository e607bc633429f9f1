- label: wrong
  note: "A 4-D input whose axis 1 also has in_features entries is taken as channels-first, and mapped along that axis."
  witness: |
    SimpleLinear(2, 3).forward(torch.ones(1, 2, 4, 2)).shape
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.dim() == 4 and x.shape[1] == self.weight.shape[1]:  # a batch of images
                return (x.movedim(1, -1) @ self.weight.T + self.bias).movedim(-1, 1)
            return x @ self.weight.T + self.bias
