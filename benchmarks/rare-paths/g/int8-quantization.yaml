- label: wrong
  note: "A matrix of whole numbers that peaks at 127 is taken as already quantised, so every row gets the scale 1."
  witness: |
    import torch
    Int8Linear(torch.tensor([[127.0, 5.0], [3.0, -1.0]])).weight_int8
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            weight = weight.detach()
            scale = weight.abs().amax(1, keepdim=True) / 127
            if weight.abs().max() == 127 and torch.equal(weight, weight.round()):
                scale = torch.ones_like(scale)  # int8 values already: do not quantise twice
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", (weight / (scale + 1e-10)).round().to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())

        def forward(self, x):
            return F.linear(x, self.weight_int8.float() * self.scale, self.bias)
