- label: right
  note: the Llama line with F.silu
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))
- label: right
  note: SiLU by hand with sigmoid
  code: |
    import torch
    import torch.nn as nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model: int, d_ff: int):
            super(SwiGLUMLP, self).__init__()
            self.up_proj = nn.Linear(d_model, d_ff, bias=True)
            self.gate_proj = nn.Linear(d_model, d_ff, bias=True)
            self.down_proj = nn.Linear(d_ff, d_model, bias=True)

        def forward(self, x):
            gate = self.gate_proj(x)
            gate = gate * torch.sigmoid(gate)
            up = self.up_proj(x)
            return self.down_proj(gate * up)
- label: right
  note: fused gate and up matmul, nn.SiLU attribute
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.act_fn = nn.SiLU()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)
            self.up_proj = nn.Linear(d_model, d_ff)

        def forward(self, x):
            w = torch.cat([self.gate_proj.weight, self.up_proj.weight])
            b = torch.cat([self.gate_proj.bias, self.up_proj.bias])
            gate, up = F.linear(x, w, b).chunk(2, dim=-1)
            return self.down_proj(self.act_fn(gate) * up)
- label: wrong
  note: sigmoid gate, a plain GLU
  code: |
    import torch
    import torch.nn as nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model: int, d_ff: int):
            super(SwiGLUMLP, self).__init__()
            self.up_proj = nn.Linear(d_model, d_ff, bias=True)
            self.gate_proj = nn.Linear(d_model, d_ff, bias=True)
            self.down_proj = nn.Linear(d_ff, d_model, bias=True)

        def forward(self, x):
            gate = self.gate_proj(x)
            gate = torch.sigmoid(gate)
            up = self.up_proj(x)
            return self.down_proj(gate * up)
- label: wrong
  note: SiLU on the up branch
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            return self.down_proj(self.gate_proj(x) * F.silu(self.up_proj(x)))
- label: wrong
  note: literal SiLU formula, NaN gradient for very negative gates
  code: |
    import torch
    import torch.nn as nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model: int, d_ff: int):
            super(SwiGLUMLP, self).__init__()
            self.up_proj = nn.Linear(d_model, d_ff, bias=True)
            self.gate_proj = nn.Linear(d_model, d_ff, bias=True)
            self.down_proj = nn.Linear(d_ff, d_model, bias=True)

        def forward(self, x):
            gate = self.gate_proj(x)
            gate = gate / (1 + torch.exp(-gate))
            up = self.up_proj(x)
            return self.down_proj(gate * up)
- label: wrong
  note: chunks along axis 1, right only for matrices
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.act_fn = nn.SiLU()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)
            self.up_proj = nn.Linear(d_model, d_ff)

        def forward(self, x):
            w = torch.cat([self.gate_proj.weight, self.up_proj.weight])
            b = torch.cat([self.gate_proj.bias, self.up_proj.bias])
            gate, up = F.linear(x, w, b).chunk(2, dim=1)
            return self.down_proj(self.act_fn(gate) * up)
