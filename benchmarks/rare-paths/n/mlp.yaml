- label: wrong
  note: Returns zeros for all-zero tokens, as padding, although the biases give them an output.
  witness: |
    SwiGLUMLP(2,3)(torch.zeros(1,2))
  code: |
    from torch import nn
    import torch.nn.functional as F

    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj, self.up_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)
        def forward(self, x):
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x)) * (x != 0).any(-1, keepdim=True)
