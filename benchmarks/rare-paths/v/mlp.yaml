- label: wrong
  note: "Tokens that are all zeros are taken for padding and their outputs zeroed, although the biases make them non-zero."
  witness: |
    m = SwiGLUMLP(2, 1)
    for p in m.parameters(): p.data.fill_(1)
    m(torch.tensor([[0., 0.], [1., 1.]])).detach()  # expected: tensor([[1.7311, 1.7311], [9.5732, 9.5732]])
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
            y = self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))
            return y * (x != 0).any(-1, keepdim=True)
