- label: wrong
  note: "Rescales the draws by their own standard deviation; the weight of a 1 x 1 layer starts as NaN."
  witness: |
    SimpleLinear(1, 1).forward(torch.ones(1))
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            draws = torch.randn(out_features, in_features)
            self.weight = (draws / draws.std() / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            return x @ self.weight.T + self.bias
