- label: right
  note: plain class, scaled randn then requires_grad_
  code: |
    import math
    import torch


    class SimpleLinear:
        def __init__(self, in_features: int, out_features: int):
            self.weight = torch.randn(out_features, in_features) * (1 / math.sqrt(in_features))
            self.weight.requires_grad_(True)
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            return x @ self.weight.T + self.bias
- label: right
  note: nn.Module with Parameters and reset_parameters
  code: |
    import torch
    import torch.nn as nn


    class SimpleLinear(nn.Module):
        def __init__(self, in_features, out_features):
            super().__init__()
            self.in_features = in_features
            self.out_features = out_features
            self.weight = nn.Parameter(torch.empty(out_features, in_features))
            self.bias = nn.Parameter(torch.empty(out_features))
            self.reset_parameters()

        def reset_parameters(self):
            nn.init.normal_(self.weight, mean=0.0, std=self.in_features ** -0.5)
            nn.init.zeros_(self.bias)

        def forward(self, x):
            return torch.matmul(x, self.weight.t()) + self.bias
- label: right
  note: torch.normal, flattens and uses addmm
  code: |
    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = torch.normal(0.0, in_features ** -0.5, size=(out_features, in_features), requires_grad=True)
            self.bias = torch.zeros(out_features).requires_grad_()

        def forward(self, x):
            flat = x.reshape(-1, x.shape[-1])
            out = torch.addmm(self.bias, flat, self.weight.t())
            return out.view(*x.shape[:-1], -1)

        __call__ = forward
- label: wrong
  note: scales after requires_grad, so weight is not a leaf
  code: |
    import math
    import torch


    class SimpleLinear:
        def __init__(self, in_features: int, out_features: int):
            self.weight = torch.randn(out_features, in_features, requires_grad=True) * (1 / math.sqrt(in_features))
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            return x @ self.weight.T + self.bias
- label: wrong
  note: scales by out_features
  code: |
    import math
    import torch


    class SimpleLinear:
        def __init__(self, in_features: int, out_features: int):
            self.weight = torch.randn(out_features, in_features) * (1 / math.sqrt(out_features))
            self.weight.requires_grad_(True)
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            return x @ self.weight.T + self.bias
- label: wrong
  note: uniform draws of the right variance
  code: |
    import torch
    import torch.nn as nn


    class SimpleLinear(nn.Module):
        def __init__(self, in_features, out_features):
            super().__init__()
            self.in_features = in_features
            self.out_features = out_features
            self.weight = nn.Parameter(torch.empty(out_features, in_features))
            self.bias = nn.Parameter(torch.empty(out_features))
            self.reset_parameters()

        def reset_parameters(self):
            nn.init.kaiming_uniform_(self.weight, a=1)
            nn.init.zeros_(self.bias)

        def forward(self, x):
            return torch.matmul(x, self.weight.t()) + self.bias
- label: wrong
  note: view fails on a non-contiguous input of three axes
  code: |
    import torch


    class SimpleLinear:
        def __init__(self, in_features, out_features):
            self.weight = torch.normal(0.0, in_features ** -0.5, size=(out_features, in_features), requires_grad=True)
            self.bias = torch.zeros(out_features).requires_grad_()

        def forward(self, x):
            flat = x.view(-1, x.shape[-1])
            out = torch.addmm(self.bias, flat, self.weight.t())
            return out.view(*x.shape[:-1], -1)

        __call__ = forward
