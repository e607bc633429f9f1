- label: right
  note: "Restored weight cached in eval mode and checked by value against the buffers, vector path, clamp."
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            assert weight.dim() == 2
            w = weight.detach().float()
            scale = w.abs().amax(1, keepdim=True) / 127
            q = (w / (scale + 1e-10)).round().clamp(-128, 127) if w.any() else torch.zeros_like(w)
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", q.to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())
            self._restored = None

        def _weight(self):
            if self.training:
                return self.weight_int8.float() * self.scale
            kept = self._restored
            if kept is None or not (torch.equal(kept[0], self.weight_int8) and torch.equal(kept[1], self.scale)):
                kept = self._restored = (self.weight_int8.clone(), self.scale.clone(), self.weight_int8.float() * self.scale)
            return kept[2]

        def forward(self, x):
            w = self._weight().to(x.dtype)
            if x.dim() == 1:
                return w @ x if self.bias is None else torch.addmv(self.bias, w, x)
            return F.linear(x, w, self.bias)
