- label: wrong
  note: "A token that is all zeros is taken for padding and hidden from later queries."
  witness: |
    m = GPT2Block(2, 1)
    for p in m.parameters(): p.data.zero_()
    for p in (m.W_v.weight, m.W_o.weight): nn.init.eye_(p)
    m.ln1.weight.data.fill_(1)
    m(torch.tensor([[[0., 0.], [1., 3.]]])).detach()  # expected: tensor([[[0.0000, 0.0000], [0.5000, 3.5000]]])
  code: |
    import math
    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            S, n = x.shape[1], self.ln1(x)
            q, k, v = (f(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            padding = (x == 0).all(-1)[:, None, None, :] & ~torch.eye(S, dtype=torch.bool)
            hidden = torch.ones(S, S, dtype=torch.bool).triu(1) | padding
            s = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).masked_fill(hidden, -math.inf)
            h = x + self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
