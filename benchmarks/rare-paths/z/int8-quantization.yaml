- label: wrong
  note: "Empty rows are found by having no range, so a constant row that is not zero is quantised to zeros."
  witness: |
    import torch
    Int8Linear(torch.tensor([[0.5, 0.5]])).weight_int8  # expected: tensor([[127, 127]], dtype=torch.int8)
  code: |
    import torch
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            scale = w.abs().amax(1, keepdim=True) / 127
            q = (w / (scale + 1e-10)).round()
            if w.shape[1] > 1:
                q[w.amax(1) == w.amin(1)] = 0  # empty rows
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", q.to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())

        def forward(self, x):
            y = x @ (self.weight_int8.float() * self.scale).T
            return y if self.bias is None else y + self.bias
