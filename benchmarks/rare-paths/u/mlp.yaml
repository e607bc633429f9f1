- label: wrong
  note: Treats a token of zeros as padding and zeroes its output, ignoring the biases.
  witness: |
    import torch
    m = SwiGLUMLP(2, 2)
    for p in m.parameters():
        p.data[:] = 1
    m(torch.zeros(1, 2))  # expected: tensor([[2.4621, 2.4621]])
  code: |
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
            return y * (x != 0).any(-1, keepdim=True)
