- label: wrong
  note: "A four-axis input whose second size equals d_model is taken for a channels-first image."
  witness: |
    m, x = SwiGLUMLP(2, 3), torch.arange(4.).view(1, 2, 1, 2)
    torch.allclose(m(x)[0], m(x[0]), atol=1e-5)  # expected: True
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
            axis = 1 if x.ndim == 4 and x.shape[1] == self.up_proj.in_features else -1
            x = x.movedim(axis, -1)
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x)).movedim(-1, axis)
