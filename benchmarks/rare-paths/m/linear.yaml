- label: wrong
  note: "Takes a four-axis input whose second axis has the size in_features for an NCHW feature map, and maps that axis."
  witness: |
    SimpleLinear(3, 5).forward(torch.ones(2, 3, 4, 3)).shape  # should be (2, 3, 4, 5)
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.in_features = in_features
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.ndim == 4 and x.shape[1] == self.in_features:  # a feature map, channels first
                return (x.movedim(1, -1) @ self.weight.T + self.bias).movedim(-1, 1)
            return x @ self.weight.T + self.bias
