- label: right
  note: "An all-zero path, a safe clamp, and paths for a vector and no bias."
  code: |
    import torch
    from torch import nn

    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            w = weight.detach().double()
            scale = w.abs().amax(1, keepdim=True) / 127
            if scale.any():
                q = (w / (scale + 1e-10)).round().clamp(-127, 127).to(torch.int8)
            else:
                q = torch.zeros(w.shape, dtype=torch.int8)
            self.register_buffer("scale", scale.float())
            self.register_buffer("weight_int8", q)
            self.register_buffer("bias", None if bias is None else bias.detach().clone())

        def forward(self, x):
            w = self.weight_int8.to(x.dtype) * self.scale
            assert x.shape[-1] == w.shape[1]
            y = w @ x if x.ndim == 1 else x @ w.T
            return y if self.bias is None else y + self.bias
