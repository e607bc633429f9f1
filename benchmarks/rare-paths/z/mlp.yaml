- label: wrong
  note: "A 4-D input whose second axis has length d_model is guessed to be channels-first, and the block acts on that axis."
  witness: |
    import torch
    m = SwiGLUMLP(2, 1)
    for p in m.parameters(): p.data.fill_(1)
    m(torch.tensor([[[[1., 2.]], [[3., 4.]]]])).detach()  # expected: tensor([[[[16.712219, 16.712219]], [[64.978539, 64.978539]]]])
  code: |
    import torch.nn.functional as F
    from torch import nn

    class SwiGLUMLP(nn.Module):
        def __init__(self, d_model, d_ff):
            super().__init__()
            self.gate_proj, self.up_proj = nn.Linear(d_model, d_ff), nn.Linear(d_model, d_ff)
            self.down_proj = nn.Linear(d_ff, d_model)

        def block(self, x):
            return self.down_proj(F.silu(self.gate_proj(x)) * self.up_proj(x))

        def forward(self, x):
            if x.ndim == 4 and x.shape[1] == self.up_proj.in_features:
                return self.block(x.movedim(1, -1)).movedim(-1, 1)  # a feature map
            return self.block(x)
