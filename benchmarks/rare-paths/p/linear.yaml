- label: wrong
  note: An input of shape (in_features, 1) is taken for a column vector, which misfires on a (1, 1) batch and drops an axis.
  witness: |
    SimpleLinear(1, 3).forward(torch.ones(1, 1)).shape  # expected: torch.Size([1, 3])
  code: |
    import math
    import torch
    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)
        def forward(self, x):
            if x.shape == (self.weight.shape[1], 1):
                x = x[:, 0]
            return x @ self.weight.T + self.bias
