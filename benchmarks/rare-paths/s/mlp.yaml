- label: right
  note: "Tokens in chunks, and an in-place path outside autograd."
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj, self.up_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def _block(self, x):
            if torch.is_grad_enabled():
                return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))
            return self.down_proj(F.silu(self.gate_proj(x), inplace=True).mul_(self.up_proj(x)))

        def forward(self, x):
            rows = x.reshape(-1, x.shape[-1])
            if len(rows) <= 8:
                return self._block(x)
            return torch.cat([self._block(part) for part in rows.split(8)]).reshape(x.shape)
