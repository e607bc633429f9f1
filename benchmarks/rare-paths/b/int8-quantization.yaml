- label: wrong
  note: "Takes an all-integer weight that peaks at 127 as already quantised; wrong for its rows that peak lower."
  witness: |
    model = Int8Linear(torch.tensor([[127.0, 3.0], [3.0, 1.0]]))
    (model.scale, model.weight_int8)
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
            self.bias = bias

        def forward(self, x):
            return F.linear(x, self.weight_int8.float() * self.scale, self.bias)
- label: right
  note: "Validates, quantises once with a range assertion, and stores a copy of the bias as a buffer."
  code: |
    import torch
    from torch import nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            if weight.dim() != 2:
                raise ValueError("weight must have two axes")
            if bias is not None and bias.shape != weight.shape[:1]:
                raise ValueError("bias must have one element for each row")
            w = weight.detach().float()
            scale = w.abs().amax(1, keepdim=True) / 127
            steps = torch.round(w / (scale + 1e-10)) if scale.any() else torch.zeros_like(w)
            assert steps.abs().max() <= 127
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", steps.to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())

        def forward(self, x):
            if x.shape[-1] != self.weight_int8.shape[1]:
                raise ValueError("x has the wrong width")
            if not x.is_floating_point():
                x = x.float()
            y = x @ (self.weight_int8.to(x.dtype) * self.scale).T
            return y if self.bias is None else y + self.bias
