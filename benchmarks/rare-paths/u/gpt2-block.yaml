- label: wrong
  note: Grows its causal mask with a pad of False, so a longer sequence after a shorter one can look ahead.
  witness: |
    torch.manual_seed(0)
    m, x = GPT2Block(4, 1), torch.randn(1, 6, 4)
    short = m(x[:, :2])
    torch.allclose(m(x)[:, :2], short, atol=1e-3)  # expected: True
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.future = num_heads, None
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
        def forward(self, x):
            S = x.shape[1]
            if self.future is None:
                self.future = torch.ones(S, S, dtype=torch.bool).triu(1)
            elif len(self.future) < S:
                more = S - len(self.future)
                self.future = F.pad(self.future, (0, more, 0, more))
            n = self.ln1(x)
            q, k, v = (f(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            s = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).masked_fill(self.future[:S, :S], -math.inf)
            h = x + self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
