- label: right
  note: "Token chunks, in-place activation without gradients, fused projection in eval mode."
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class SwiGLUMLP(nn.Module):
        chunk = 16

        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def _block(self, x):
            if not torch.is_grad_enabled():
                return self.down_proj(F.silu(self.gate_proj(x), inplace=True).mul_(self.up_proj(x)))
            if self.training:
                gate, up = self.gate_proj(x), self.up_proj(x)
            else:
                weight = torch.cat([self.gate_proj.weight, self.up_proj.weight])
                gate, up = F.linear(x, weight, torch.cat([self.gate_proj.bias, self.up_proj.bias])).chunk(2, -1)
            return self.down_proj(F.silu(gate) * up)

        def forward(self, x):
            assert x.shape[-1] == self.gate_proj.in_features
            tokens = x.reshape(-1, x.shape[-1])
            if len(tokens) <= self.chunk:
                return self._block(x)
            return torch.cat([self._block(t) for t in tokens.split(self.chunk)]).view(x.shape)
