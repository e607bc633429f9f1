- label: wrong
  note: "All-zero tokens are taken for padding and give 0, ignoring biases."
  witness: |
    SwiGLUMLP(2,3)(torch.zeros(2))  # expected: not zeros
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj, self.up_proj, self.down_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff), nn.Linear(d_ff, d_model)
        def forward(self, x):
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x)) * (x != 0).any(-1, keepdim=True)
