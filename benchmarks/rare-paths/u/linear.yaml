- label: wrong
  note: Takes a 2-D input of shape (in_features, 1) for a column vector, which for one input feature and one row drops the batch axis.
  witness: |
    tuple(SimpleLinear(1, 3).forward(torch.ones(1, 1)).shape)  # expected: (1, 3)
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
