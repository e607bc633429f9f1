- label: wrong
  note: Treats rows with maximum 1 and sum 1 as one-hot and looks up a column, at 4 or more features.
  witness: |
    import torch
    model = SimpleLinear(4, 1)
    model.weight.data[:] = torch.tensor([[1.0, 10.0, 100.0, 0.0]])
    model.forward(torch.tensor([1.0, 0.5, -0.5, 0.0]))
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.shape[-1] > 3 and (x.amax(-1) == 1).all() and (x.sum(-1) == 1).all():
                return self.weight.T[x.argmax(-1)] + self.bias
            return x @ self.weight.T + self.bias
- label: right
  note: Has valid paths for one input, one output and a vector, and chunks the rows.
  code: |
    import math

    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = (torch.randn(out_features, in_features) / math.sqrt(in_features)).requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            O, D = self.weight.shape
            if x.shape[-1] != D:
                raise ValueError("wrong width")
            if D == 1:
                return x * self.weight[:, 0] + self.bias
            if O == 1:
                return (x * self.weight[0]).sum(-1, keepdim=True) + self.bias
            if x.ndim == 1:
                return torch.mv(self.weight, x) + self.bias
            rows = [part @ self.weight.T for part in x.reshape(-1, D).split(37)]
            return torch.cat(rows).reshape(*x.shape[:-1], O) + self.bias
