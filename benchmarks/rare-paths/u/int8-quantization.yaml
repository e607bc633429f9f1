- label: wrong
  note: Keeps the restored weight after the first call, so buffers loaded later are ignored.
  witness: |
    m = Int8Linear(torch.tensor([[1.]]))
    m(torch.ones(1))
    m.load_state_dict(Int8Linear(torch.tensor([[5.]])).state_dict())
    m(torch.ones(1))  # expected: tensor([5.])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            weight = weight.detach()
            self.register_buffer('scale', weight.abs().amax(1, keepdim=True) / 127)
            self.register_buffer('weight_int8', (weight / (self.scale + 1e-10)).round().to(torch.int8))
            self.bias = None if bias is None else nn.Parameter(bias.detach().clone())
            self.restored = None
        def forward(self, x):
            if self.restored is None:
                self.restored = self.weight_int8.float() * self.scale
            return F.linear(x, self.restored, self.bias)
