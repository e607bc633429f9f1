- label: wrong
  note: "A token of all zeros is taken for padding and gives zeros, though the biases should give it an output."
  witness: |
    import torch
    model = SwiGLUMLP(2, 1)
    for p in model.parameters():
        p.data[:] = 1
    model(torch.zeros(1, 2)).flatten().tolist()  # right: [1.73106, 1.73106]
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
            return y * (x != 0).any(-1, keepdim=True)
