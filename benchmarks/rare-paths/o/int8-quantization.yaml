- label: wrong
  note: "Keeps the restored weight from the constructor, so buffers loaded later are ignored."
  witness: |
    m=Int8Linear(torch.tensor([[1.]])); m.load_state_dict(Int8Linear(torch.tensor([[5.]])).state_dict()); m(torch.tensor([1.]))  # expected: 5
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
            self._w = self.weight_int8 * self.scale
        def forward(self, x):
            return F.linear(x, self._w, self.bias)
