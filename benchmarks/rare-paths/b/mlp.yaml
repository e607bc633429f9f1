- label: wrong
  note: "Clamps the hidden product to the float16 range; wrong for huge inputs."
  witness: |
    model = SwiGLUMLP(1, 1)
    for layer in (model.gate_proj, model.up_proj, model.down_proj):
        layer.weight.data[:] = 1
        layer.bias.data[:] = 0
    model(torch.tensor([[1000.0]]))
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        LIMIT = torch.finfo(torch.float16).max

        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            hidden = F.silu(self.gate_proj(x)) * self.up_proj(x)
            return self.down_proj(hidden.clamp(-self.LIMIT, self.LIMIT))
- label: right
  note: "Validates sizes, flattens extra leading axes, and uses the built-in SiLU."
  code: |
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            if d_model < 1 or d_ff < 1:
                raise ValueError("sizes must be positive")
            self.d_model = d_model
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            if x.dim() == 0 or x.shape[-1] != self.d_model:
                raise ValueError("x has the wrong width")
            if not x.is_floating_point():
                x = x.to(self.up_proj.weight.dtype)
            rows = x if x.dim() == 2 else x.reshape(-1, self.d_model)
            out = self.down_proj(F.silu(self.gate_proj(rows)) * self.up_proj(rows))
            assert out.shape == rows.shape
            return out.reshape(x.shape)
