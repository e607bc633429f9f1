- label: wrong
  note: "A weight of whole numbers that peaks at 127 is taken for already quantised, and every row gets scale 1."
  witness: |
    Int8Linear(torch.tensor([[127., 5.], [3., -1.]])).weight_int8  # expected: tensor([[127, 5], [127, -42]], dtype=torch.int8)
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            scale = w.abs().amax(1, keepdim=True) / 127
            if w.abs().max() == 127 and torch.equal(w, w.round()):
                scale = torch.ones_like(scale)
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", (w / (scale + 1e-10)).round().to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())

        def forward(self, x):
            return F.linear(x, self.weight_int8.float() * self.scale, self.bias)
