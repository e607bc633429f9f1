- label: wrong
  note: "Attention scores are clamped to [-80, 80], so large query and key weights make different scores tie."
  witness: |
    import torch
    m = GPT2Block(3, 1)
    for p in m.parameters(): p.data.zero_()
    m.ln1.weight.data[:] = 1
    for l, s in ((m.W_q, 10), (m.W_k, 10), (m.W_v, 1), (m.W_o, 1)): l.weight.data[:] = s * torch.eye(3)
    m(torch.tensor([[[1., 0., -1.], [1., -1., 0.]]]))[0, 1].detach()  # expected: tensor([ 2.224736, -2.224736, -0.000000])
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
            s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            s = s.clamp(-80, 80)
            w = s.masked_fill(torch.ones(S, S, dtype=torch.bool).triu(1), -math.inf).softmax(-1)
            h = x + self.W_o((w @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
