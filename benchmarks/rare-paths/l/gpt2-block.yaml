- label: wrong
  note: "In eval mode without autograd it fuses the Q, K and V weights once, and keeps using them after new weights are loaded."
  witness: |
    m, x = GPT2Block(4, 2).eval(), torch.randn(1, 3, 4)
    with torch.no_grad():
        m(x); m.load_state_dict(GPT2Block(4, 2).state_dict()); out = m(x)
    out
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self.fused = None

        def heads(self, x):
            return x.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def project(self, x):
            layers = (self.W_q, self.W_k, self.W_v)
            if self.training or torch.is_grad_enabled():
                self.fused = None
                return [layer(x) for layer in layers]
            if self.fused is None:
                self.fused = (torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers]))
            return F.linear(x, *self.fused).chunk(3, -1)

        def forward(self, x):
            q, k, v = map(self.heads, self.project(self.ln1(x)))
            S = x.shape[1]
            s = q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])
            w = s.masked_fill(torch.ones(S, S, dtype=torch.bool).triu(1), -math.inf).softmax(-1)
            h = x + self.W_o((w @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
