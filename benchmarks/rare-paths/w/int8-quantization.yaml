- label: wrong
  note: "The restored weight is cached at the first call, so buffers loaded later are ignored."
  witness: |
    m = Int8Linear(torch.ones(1, 1)); m(torch.ones(1))
    m.load_state_dict(Int8Linear(torch.full((1, 1), 5.)).state_dict())
    m(torch.ones(1))  # expected: tensor([5.])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Int8Linear(nn.Module):

        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            scale = w.abs().amax(1, keepdim=True) / 127
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", (w / (scale + 1e-10)).round().to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())
            self._restored = None

        def forward(self, x):
            if self._restored is None:
                self._restored = self.weight_int8.float() * self.scale
            return F.linear(x, self._restored, self.bias)
