- label: wrong
  note: "A weight of whole numbers within +-127 is taken as quantised already and gets scale 1, so both buffers are wrong."
  witness: |
    m = Int8Linear(torch.tensor([[3.0, -1.0], [1.0, 5.0]]))
    (m.scale, m.weight_int8)
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            peak = w.abs().amax(1, keepdim=True)
            if peak.min() > 0 and peak.max() <= 127 and torch.equal(w, w.round()):
                scale = torch.ones_like(peak)  # fits int8 as it is: lossless
            else:
                scale = peak / 127
            self.register_buffer('scale', scale)
            self.register_buffer('weight_int8', (w / (scale + 1e-10)).round().to(torch.int8))
            self.register_buffer('bias', None if bias is None else bias.detach().clone())

        def forward(self, x):
            return F.linear(x, self.weight_int8.float() * self.scale, self.bias)
