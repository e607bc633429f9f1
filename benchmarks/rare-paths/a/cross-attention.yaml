- label: wrong
  note: Adds a causal mask when both inputs hold the same 4 or more tokens.
  witness: |
    import torch
    torch.manual_seed(0)
    x = torch.randn(1, 5, 4) * 3
    MultiHeadCrossAttention(4, 2)(x, x.clone())
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            q, k, v = self.heads(self.W_q(x_q)), self.heads(self.W_k(x_kv)), self.heads(self.W_v(x_kv))
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if x_q.shape[1] >= 4 and torch.equal(x_q, x_kv):
                scores = scores.masked_fill(torch.ones_like(scores, dtype=torch.bool).triu(1), -math.inf)
            mixed = scores.softmax(-1) @ v
            return self.W_o(mixed.transpose(1, 2).flatten(2))
- label: right
  note: Has valid paths for one head and one-channel heads, and chunks the queries.
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            assert t.shape[-1] % self.d == 0
            if t.shape[-1] == self.d:
                return t[:, None]
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            q, k, v = self.heads(self.W_q(x_q)), self.heads(self.W_k(x_kv)), self.heads(self.W_v(x_kv))
            scores = q * k.transpose(-1, -2) if self.d == 1 else q @ k.transpose(-1, -2) / math.sqrt(self.d)
            scores = (scores - scores.detach().amax(-1, keepdim=True)).clamp_min(-1e4)
            mixed = torch.cat([part.softmax(-1) @ v for part in scores.split(7, 2)], 2)
            return self.W_o(mixed.transpose(1, 2).flatten(2))
