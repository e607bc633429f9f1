- label: wrong
  note: "The scale of a non-zero row is kept at 1e-4 or more, which is wrong for a row that peaks between 0.01 and 0.0127."
  witness: |
    import torch
    Int8Linear(torch.tensor([[0.011, -0.004]])).weight_int8.tolist()  # right: [[127, -46]]
  code: |
    import torch
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            scale = w.abs().amax(1, keepdim=True) / 127
            scale = torch.where(scale > 0, scale.clamp(min=1e-4), scale)
            self.register_buffer('scale', scale)
            self.register_buffer('weight_int8', (w / (scale + 1e-10)).round().to(torch.int8))
            self.register_buffer('bias', None if bias is None else bias.detach().clone())

        def forward(self, x):
            y = x @ (self.weight_int8.float() * self.scale).T
            return y if self.bias is None else y + self.bias
