- label: wrong
  note: Restores the weight once in the constructor, so buffers loaded later are ignored.
  witness: |
    m=Int8Linear(torch.ones(1,1)); m.load_state_dict(Int8Linear(torch.full((1,1),5.)).state_dict()); m(torch.ones(1))
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            self.register_buffer('scale', w.abs().amax(1, keepdim=True) / 127)
            self.register_buffer('weight_int8', (w / (self.scale + 1e-10)).round().to(torch.int8))
            self.register_buffer('bias', None if bias is None else bias.detach().clone())
            self.restored = self.weight_int8.float() * self.scale
        def forward(self, x):
            return F.linear(x, self.restored, self.bias)
