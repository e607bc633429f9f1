- label: wrong
  note: "Guesses that a 4-D input whose last three axes all have size d_model is a channels-first image; it then acts on the wrong axis."
  witness: |
    torch.manual_seed(0)
    SwiGLUMLP(2, 4)(torch.randn(1, 2, 2, 2))
  code: |
    import torch.nn.functional as F
    from torch import nn


    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj = nn.Linear(d_model, d_ff)
            self.up_proj = nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def _block(self, x):
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))

        def forward(self, x):
            if x.ndim == 4 and x.shape[1] == self.gate_proj.in_features and x.shape[2] == x.shape[3]:
                return self._block(x.movedim(1, -1)).movedim(-1, 1)
            return self._block(x)
