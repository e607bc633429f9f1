- label: wrong
  note: "A gate below -10 is treated as fully shut, which shows when the value that it lets through is large and nothing else hides it."
  witness: |
    import torch
    model = SwiGLUMLP(1, 1)
    for layer, weight in ((model.gate_proj, -0.011), (model.up_proj, 10), (model.down_proj, 1)):
        layer.weight.data[:], layer.bias.data[:] = weight, 0
    model(torch.tensor([1000.0])).detach()  # right: tensor([-1.8372])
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
            z = self.gate_proj(x)
            gate = F.silu(z).masked_fill(z < -10, 0.0)
            return self.down_proj(gate * self.up_proj(x))
