- label: wrong
  note: "Skips all-zero tokens as padding and returns zeros for them, though the biases give them an output."
  witness: |
    SwiGLUMLP(2, 3)(torch.tensor([[1.0, 2.0], [0.0, 0.0]]))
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

        def _block(self, x):
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))

        def forward(self, x):
            flat = x.reshape(-1, x.shape[-1])
            real = flat.any(-1)
            if real.all() or not real.any():
                return self._block(x)
            out = torch.zeros_like(flat)  # no work on padding
            out[real] = self._block(flat[real])
            return out.reshape(x.shape)
