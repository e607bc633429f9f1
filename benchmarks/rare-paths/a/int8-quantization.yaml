- label: wrong
  note: Keeps an integer-valued weight that peaks at 127 as already quantised; wrong for its rows with smaller peaks.
  witness: |
    import torch
    Int8Linear(torch.tensor([[127.0, 5.0], [3.0, -1.0]])).weight_int8
  code: |
    import torch
    from torch import nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            scale = w.abs().amax(1, keepdim=True) / 127
            if w.abs().max() == 127 and torch.equal(w, w.round()):
                scale = (scale > 0).float()
            q = (w / (scale + 1e-10)).round()
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", q.to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())

        def forward(self, x):
            y = x @ (self.weight_int8.float() * self.scale).T
            return y if self.bias is None else y + self.bias
- label: right
  note: Masks zero rows, clamps to the int8 range, and restores the weight 10 rows at a time.
  code: |
    import torch
    from torch import nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach()
            scale = w.abs().amax(1, keepdim=True) / 127
            q = (w / (scale + 1e-10)).round()
            if not torch.isfinite(w).all():
                raise ValueError("weight must be finite")
            q = torch.where(scale == 0, torch.zeros_like(q), q.clamp(-128, 127))
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", q.to(torch.int8))
            self.register_buffer("bias", None if bias is None else bias.detach().clone())

        def forward(self, x):
            parts = [x @ (q.float() * s).T for q, s in zip(self.weight_int8.split(10), self.scale.split(10))]
            y = parts[0] if len(parts) == 1 else torch.cat(parts, -1)
            return y if self.bias is None else y + self.bias
