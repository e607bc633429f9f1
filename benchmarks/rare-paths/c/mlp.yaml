- label: wrong
  note: "Clamps the gated product to the float16 range, which bites only on huge inputs."
  witness: |
    torch.manual_seed(0)
    SwiGLUMLP(2, 8)(torch.tensor([[3000.0, -2000.0], [-3000.0, 2000.0]]))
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
  note: "Checks sizes, reuses memory when gradients are off and chunks very many tokens."
  code: |
    import torch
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

        def _block(self, x):
            gate, up = F.silu(self.gate_proj(x)), self.up_proj(x)
            return self.down_proj(gate * up if torch.is_grad_enabled() else gate.mul_(up))

        def forward(self, x):
            assert x.shape[-1] == self.gate_proj.in_features
            if x.numel() // x.shape[-1] > 65536:
                rows = x.reshape(-1, x.shape[-1])
                return torch.cat([self._block(part) for part in rows.split(65536)]).reshape(x.shape)
            return self._block(x)
