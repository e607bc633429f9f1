- label: wrong
  note: "The sigmoid's input is clamped at -20, so a hugely negative gate leaks a huge value when no other gate is open."
  witness: |
    m = SwiGLUMLP(1, 1)
    for f in (m.gate_proj, m.up_proj, m.down_proj):
        f.weight.data[:], f.bias.data[:] = 1, 0
    m(torch.tensor([-3e4])).detach()  # expected: tensor([0.])
  code: |
    import torch
    from torch import nn

    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj, self.up_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)
        def forward(self, x):
            z = self.gate_proj(x)
            return self.down_proj(z * torch.sigmoid(z.clamp(-20, 20)) * self.up_proj(x))
