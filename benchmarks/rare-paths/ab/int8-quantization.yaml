- label: wrong
  note: "Rows of zeros are recognised by a signed maximum of 0, so a row of negatives with an exact zero in it is wiped out."
  witness: |
    import torch
    Int8Linear(torch.tensor([[0.0, -1.27, -0.5]])).weight_int8  # right: tensor([[ 0, -127, -50]], dtype=torch.int8)
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            weight = weight.detach()
            scale = weight.abs().amax(1, keepdim=True) / 127
            empty = weight.amax(1, keepdim=True) == 0
            steps = (weight / (scale + 1e-10)).round().masked_fill(empty, 0)
            self.register_buffer('scale', scale)
            self.register_buffer('weight_int8', steps.to(torch.int8))
            self.register_buffer('bias', None if bias is None else bias.detach().clone())

        def forward(self, x):
            return F.linear(x, self.weight_int8.float() * self.scale, self.bias)
