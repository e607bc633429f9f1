- label: wrong
  note: "Drops a bias whose sum is zero, as if it were all zeros; wrong when its entries cancel."
  witness: |
    Int8Linear(torch.tensor([[1.27, -0.5], [3.0, -1.0]]), torch.tensor([2.0, -2.0]))(torch.ones(2))
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            weight = weight.detach()
            scale = weight.abs().amax(1, keepdim=True) / 127
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", (weight / (scale + 1e-10)).round().to(torch.int8))
            has_bias = bias is not None and bias.sum() != 0
            self.register_buffer("bias", bias.detach().clone() if has_bias else None)

        def forward(self, x):
            return F.linear(x, self.weight_int8.float() * self.scale, self.bias)
