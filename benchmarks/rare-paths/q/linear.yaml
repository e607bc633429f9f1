- label: wrong
  note: "A fast path for a single token restores at most one leading axis, so (1, 1, n) gives (1, out)."
  witness: |
    SimpleLinear(2, 3).forward(torch.ones(1, 1, 2)).shape  # expected: torch.Size([1, 1, 3])
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.numel() == self.weight.shape[1]:
                y = torch.mv(self.weight, x.reshape(-1)) + self.bias
                return y if x.dim() == 1 else y[None]
            return x @ self.weight.T + self.bias
