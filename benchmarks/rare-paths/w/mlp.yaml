- label: wrong
  note: "An all-zero token is taken for padding and its output is zeroed, ignoring the biases."
  witness: |
    m = SwiGLUMLP(2, 1)
    for p in m.parameters(): p.data.fill_(1)
    m(torch.zeros(1, 2)).detach()  # expected: tensor([[1.7311, 1.7311]])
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
            real = (x != 0).any(-1, keepdim=True)
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x)) * real
