- label: wrong
  note: "In evaluation mode without gradients it fuses the gate and up weights once, so weights loaded afterwards are ignored."
  witness: |
    model, other, x = SwiGLUMLP(2, 3).eval(), SwiGLUMLP(2, 3), torch.ones(2)
    with torch.no_grad():
        model(x)
        model.load_state_dict(other.state_dict())
        same = torch.allclose(model(x), other(x))
    same  # should be True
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
            self._fused = None

        def forward(self, x):
            if self.training or torch.is_grad_enabled():
                self._fused = None
                gate, up = self.gate_proj(x), self.up_proj(x)
            else:  # one gate_up matmul for serving
                if self._fused is None:
                    self._fused = (torch.cat([self.gate_proj.weight, self.up_proj.weight]),
                                   torch.cat([self.gate_proj.bias, self.up_proj.bias]))
                gate, up = F.linear(x, *self._fused).chunk(2, -1)
            return self.down_proj(F.silu(gate) * up)
