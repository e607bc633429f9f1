- label: wrong
  note: Skips an all-zero bias, so the bias of a fresh layer gets no gradient.
  witness: |
    m=SimpleLinear(2,2); m.forward(torch.ones(2)).sum().backward(); m.bias.grad
  code: |
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / in_features ** .5).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)
        def forward(self, x):
            y = x @ self.weight.T
            return y + self.bias if self.bias.any() else y
