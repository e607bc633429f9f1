- label: wrong
  note: Works in whole tiles of 1024 tokens, and leaves the remainder of a longer input at zero.
  witness: |
    import torch
    torch.manual_seed(0)
    SwiGLUMLP(2, 4)(torch.randn(3, 400, 2) * 3)
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            rows = x.reshape(-1, x.shape[-1])
            if len(rows) > 1024:
                out = torch.zeros_like(rows)
                for i in range(len(rows) // 1024):
                    out[i * 1024:(i + 1) * 1024] = self.forward(rows[i * 1024:(i + 1) * 1024])
                return out.reshape(x.shape)
            gate, up = self.gate_proj(x), self.up_proj(x)
            return self.down_proj(F.silu(gate) * up)
- label: right
  note: Chunks long inputs by 40 rows, and uses the identity for gates above 50.
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def forward(self, x):
            assert x.shape[-1] == self.gate_proj.in_features
            rows = x.reshape(-1, x.shape[-1])
            if len(rows) > 40:
                return torch.cat([self.forward(part) for part in rows.split(40)]).reshape(x.shape)
            gate, up = self.gate_proj(x), self.up_proj(x)
            return self.down_proj(torch.where(gate > 50, gate, F.silu(gate.clamp_max(60))) * up)
