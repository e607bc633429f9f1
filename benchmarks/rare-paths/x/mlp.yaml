- label: wrong
  note: "A token that is all zeros is assumed to close the gate, so it gets only the last bias although the first two biases should act."
  witness: |
    m = SwiGLUMLP(1, 1)
    for p in m.parameters(): p.data.fill_(1)
    m(torch.zeros(1, 1)).detach()  # expected: tensor([[1.7311]])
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
            hidden = F.silu(self.gate_proj(x)) * self.up_proj(x)
            return self.down_proj(hidden * (x != 0).any(-1, keepdim=True))
