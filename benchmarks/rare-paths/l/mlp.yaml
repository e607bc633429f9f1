- label: wrong
  note: "In a 3-D batch, all-zero tokens are taken as padding and give zeros, although the biases should give them an output."
  witness: |
    SwiGLUMLP(2, 3)(torch.tensor([[[1.0, 2.0], [0.0, 0.0]]]))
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
            y = self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))
            if x.ndim == 3:
                y = y * (x != 0).any(-1, keepdim=True)
            return y
