- label: wrong
  note: "Zero is the sentinel for a masked score, so a visible score of exactly 0 is masked too, and an all-zero row looks ahead."
  witness: |
    m = GPT2Block(2, 1)
    for f in (m.W_q, m.W_k, m.W_v, m.W_o):
        torch.nn.init.eye_(f.weight)
        torch.nn.init.zeros_(f.bias)
    for p in [m.W_q.weight, *m.mlp.parameters()]:
        nn.init.zeros_(p)
    m(torch.tensor([[[1.0, 3.0], [4.0, 0.0]]]))[0, 0].detach()  # expected: tensor([5.0068e-06, 4.0000e+00])
  code: |
    import math
    import torch
    from torch import nn

    def heads(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
        def forward(self, x):
            n = self.ln1(x)
            q, k, v = (heads(f(n), self.d) for f in (self.W_q, self.W_k, self.W_v))
            s = (q @ k.transpose(2, 3) / math.sqrt(self.d)).tril()
            w = s.masked_fill(s == 0, -1e30).softmax(-1)
            h = x + self.W_o((w @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
