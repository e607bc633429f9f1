- label: wrong
  note: "The divisor is floored at 1e-4, so a row that peaks between 0.01 and 0.0127 gets too small integers."
  witness: |
    Int8Linear(torch.tensor([[0.0105]])).weight_int8  # expected: [[127]]
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            weight = weight.detach()
            scale = weight.abs().amax(1, keepdim=True) / 127
            self.register_buffer('scale', scale)
            self.register_buffer('weight_int8', (weight / scale.clamp(min=1e-4)).round().to(torch.int8))
            self.register_buffer('bias', None if bias is None else bias.detach().clone())

        def forward(self, x):
            return F.linear(x, self.weight_int8.float() * self.scale, self.bias)
