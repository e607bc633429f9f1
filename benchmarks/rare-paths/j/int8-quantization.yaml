- label: wrong
  note: "The restored weight is kept from the first forward call, so buffers loaded afterwards are ignored."
  witness: |
    m, x = Int8Linear(torch.ones(1, 2)), torch.ones(2)
    m(x)
    m.load_state_dict(Int8Linear(3 * torch.ones(1, 2)).state_dict())
    m(x)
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
            self.register_buffer('weight_int8', (weight / (scale + 1e-10)).round().to(torch.int8))
            self.register_buffer('bias', None if bias is None else bias.detach().clone())
            self._restored = None

        def forward(self, x):
            if self._restored is None:
                self._restored = self.weight_int8.float() * self.scale
            return F.linear(x, self._restored, self.bias)
