- label: wrong
  note: "Reads a 4-D input as channels first when axis 1 has d_model entries; it then acts on the wrong axis."
  witness: |
    torch.manual_seed(0); SwiGLUMLP(3, 8)(3 * torch.randn(2, 3, 2, 3))
  code: |
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def block(self, x):
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))

        def forward(self, x):
            if x.ndim == 4 and x.shape[1] == self.gate_proj.in_features:
                return self.block(x.movedim(1, -1)).movedim(-1, 1)
            return self.block(x)
