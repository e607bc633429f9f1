- label: wrong
  note: "Clamps the gated product to the half-precision range; wrong when inputs in the hundreds push it past 65504."
  witness: |
    m = SwiGLUMLP(1, 1)
    [p.data.fill_(1) for p in m.parameters()]
    m(torch.tensor([[1000.0]]))
  code: |
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            hidden = F.silu(self.gate_proj(x)) * self.up_proj(x)
            return self.down_proj(hidden.clamp(-65504, 65504))
- label: right
  note: "Checks sizes and the input's width, and flattens extra axes around the three layers."
  code: |
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            if d_model < 1 or d_ff < 1:
                raise ValueError("sizes must be positive")
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            if x.dim() == 0 or x.shape[-1] != self.gate_proj.in_features:
                raise ValueError("x has the wrong width")
            rows = x if x.dim() == 2 else x.reshape(-1, x.shape[-1])
            out = self.down_proj(F.silu(self.gate_proj(rows)) * self.up_proj(rows))
            return out if x.dim() == 2 else out.reshape(x.shape)
