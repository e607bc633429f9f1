- label: wrong
  note: The hidden product is clamped to the float16 range to stay finite, which cuts it for huge inputs.
  witness: |
    m = SwiGLUMLP(1, 1)
    for p in m.parameters(): p.data[:] = 1
    m(torch.tensor([999.])).detach()  # expected: tensor([1000001.])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn
    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj, self.up_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)
        def forward(self, x):
            return self.down_proj((F.silu(self.gate_proj(x)) * self.up_proj(x)).clamp(-65504, 65504))
