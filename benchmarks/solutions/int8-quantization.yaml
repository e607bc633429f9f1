- label: right
  note: amax, round, clamp, bias as a Parameter
  code: |
    import torch
    import torch.nn as nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            scale = weight.abs().amax(dim=1, keepdim=True) / 127.0
            q = torch.round(weight / (scale + 1e-10)).clamp(-128, 127).to(torch.int8)
            self.register_buffer("weight_int8", q)
            self.register_buffer("scale", scale)
            self.bias = nn.Parameter(bias.clone()) if bias is not None else None

        def forward(self, x):
            w = self.weight_int8.float() * self.scale
            out = x @ w.T
            if self.bias is not None:
                out = out + self.bias
            return out
- label: right
  note: F.linear, bias as a buffer that may be None
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class Int8Linear(nn.Module):
        def __init__(self, weight: torch.Tensor, bias=None):
            super().__init__()
            self.out_features, self.in_features = weight.shape
            with torch.no_grad():
                peak, _ = torch.max(torch.abs(weight), dim=1)
                scale = (peak / 127).unsqueeze(1)
                q = (weight / (scale + 1e-10)).round().to(torch.int8)
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", q)
            self.register_buffer("bias", bias)

        def forward(self, x):
            return F.linear(x, self.weight_int8.to(x.dtype) * self.scale, self.bias)
- label: right
  note: Python loops fill the buffers, scales after the matmul
  code: |
    import torch
    import torch.nn as nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            O, D = weight.shape
            self.register_buffer("scale", torch.zeros(O, 1))
            self.register_buffer("weight_int8", torch.zeros(O, D, dtype=torch.int8))
            for i, row in enumerate(weight.tolist()):
                s = max(abs(v) for v in row) / 127
                self.scale[i, 0] = s
                for j, v in enumerate(row):
                    self.weight_int8[i, j] = round(v / (s + 1e-10))
            self.offset = torch.zeros(O) if bias is None else bias.detach().clone()

        def forward(self, x):
            return torch.einsum("...d,od->...o", x, self.weight_int8.float()) * self.scale[:, 0] + self.offset
- label: wrong
  note: truncates where it should round
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class Int8Linear(nn.Module):
        def __init__(self, weight: torch.Tensor, bias=None):
            super().__init__()
            self.out_features, self.in_features = weight.shape
            with torch.no_grad():
                peak, _ = torch.max(torch.abs(weight), dim=1)
                scale = (peak / 127).unsqueeze(1)
                q = (weight / (scale + 1e-10)).to(torch.int8)
            self.register_buffer("scale", scale)
            self.register_buffer("weight_int8", q)
            self.register_buffer("bias", bias)

        def forward(self, x):
            return F.linear(x, self.weight_int8.to(x.dtype) * self.scale, self.bias)
- label: wrong
  note: plain attributes, not buffers
  code: |
    import torch
    import torch.nn as nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            scale = weight.abs().amax(dim=1, keepdim=True) / 127.0
            q = torch.round(weight / (scale + 1e-10)).clamp(-128, 127).to(torch.int8)
            self.weight_int8 = q
            self.scale = scale
            self.bias = nn.Parameter(bias.clone()) if bias is not None else None

        def forward(self, x):
            w = self.weight_int8.float() * self.scale
            out = x @ w.T
            if self.bias is not None:
                out = out + self.bias
            return out
- label: wrong
  note: abs after the max
  code: |
    import torch
    import torch.nn as nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            scale = weight.amax(dim=1, keepdim=True).abs() / 127.0
            q = torch.round(weight / (scale + 1e-10)).clamp(-128, 127).to(torch.int8)
            self.register_buffer("weight_int8", q)
            self.register_buffer("scale", scale)
            self.bias = nn.Parameter(bias.clone()) if bias is not None else None

        def forward(self, x):
            w = self.weight_int8.float() * self.scale
            out = x @ w.T
            if self.bias is not None:
                out = out + self.bias
            return out
- label: wrong
  note: bare squeeze on the result drops axes of size 1
  code: |
    import torch
    import torch.nn as nn


    class Int8Linear(nn.Module):
        def __init__(self, weight, bias=None):
            super().__init__()
            O, D = weight.shape
            self.register_buffer("scale", torch.zeros(O, 1))
            self.register_buffer("weight_int8", torch.zeros(O, D, dtype=torch.int8))
            for i, row in enumerate(weight.tolist()):
                s = max(abs(v) for v in row) / 127
                self.scale[i, 0] = s
                for j, v in enumerate(row):
                    self.weight_int8[i, j] = round(v / (s + 1e-10))
            self.offset = torch.zeros(O) if bias is None else bias.detach().clone()

        def forward(self, x):
            y = (self.weight_int8.float() * self.scale) @ x.unsqueeze(-1)
            return (y + self.offset[:, None]).squeeze()
