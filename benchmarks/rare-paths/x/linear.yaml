- label: wrong
  note: "A 4-D input whose second axis has in_features entries is taken for a channels-first image, and the wrong axis is mapped."
  witness: |
    SimpleLinear(3, 5).forward(torch.ones(2, 3, 4, 3)).shape  # expected: torch.Size([2, 3, 4, 5])
  code: |
    import math
    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.ndim == 4 and x.shape[1] == self.weight.shape[1]:
                return (x.movedim(1, -1) @ self.weight.T + self.bias).movedim(-1, 1)
            return x @ self.weight.T + self.bias
