- label: wrong
  note: "Rows of x that are all zeros are left out of the product, so they get no gradient."
  witness: |
    import torch
    m = SimpleLinear(1, 1); m.weight.data[:] = 3; x = torch.tensor([[1.], [0.]], requires_grad=True); m.forward(x).sum().backward()
    x.grad  # expected: tensor([[3.], [3.]])
  code: |
    import math
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            rows = x.reshape(-1, x.shape[-1])
            live = (rows != 0).any(1)
            out = rows.new_zeros(len(rows), len(self.bias))
            out[live] = rows[live] @ self.weight.T
            return out.reshape(*x.shape[:-1], len(self.bias)) + self.bias
