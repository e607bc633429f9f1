- label: wrong
  note: "Flattens inputs of four or more axes with view; raises when such an input is not contiguous."
  witness: |
    SimpleLinear(3, 2).forward(torch.ones(3, 3, 3, 4)[:2, :2, :2, :3])
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.ndim > 3:
                rows = x.view(-1, x.shape[-1])
                return torch.addmm(self.bias, rows, self.weight.T).view(*x.shape[:-1], -1)
            return x @ self.weight.T + self.bias
