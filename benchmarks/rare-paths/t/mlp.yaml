- label: wrong
  note: "Tokens that are all zeros are taken for padding and give zeros, although the biases make their output non-zero."
  witness: |
    import torch
    torch.manual_seed(0)
    SwiGLUMLP(2, 3)(torch.tensor([[0.0, 0.0], [1.0, 2.0]])).detach()  # expected: tensor([[-0.1208, 0.0436], [-0.1371, -0.0356]])
  code: |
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
