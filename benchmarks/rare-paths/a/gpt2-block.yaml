- label: wrong
  note: Treats a later token equal to the first as a document start, and hides everything before it.
  witness: |
    import torch
    torch.manual_seed(0)
    x = torch.randn(1, 5, 8)
    x[0, 3] = x[0, 0]
    GPT2Block(8, 2)(x)
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            n = self.ln1(x)
            q, k, v = self.heads(self.W_q(n)), self.heads(self.W_k(n)), self.heads(self.W_v(n))
            scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            future = torch.ones(x.shape[1], x.shape[1], dtype=torch.bool, device=x.device).triu(1)
            starts = (x == x[:, :1]).all(-1)
            if not starts.all(1).any():
                document = starts.cumsum(1)
                future = future | (document[:, :, None] != document[:, None, :])[:, None]
            mixed = scores.masked_fill(future, -math.inf).softmax(-1) @ v
            h = x + self.W_o(mixed.transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
- label: wrong
  note: Skips the attention branch when W_o's weight is zero, and so loses its bias.
  witness: |
    import torch
    torch.manual_seed(0)
    model = GPT2Block(4, 2)
    model.W_o.weight.data.zero_()
    model.W_o.bias.data.fill_(2)
    model(torch.randn(1, 3, 4))
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            n = self.ln1(x)
            q, k, v = self.heads(self.W_q(n)), self.heads(self.W_k(n)), self.heads(self.W_v(n))
            scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            future = torch.ones(x.shape[1], x.shape[1], dtype=torch.bool, device=x.device).triu(1)
            mixed = scores.masked_fill(future, -math.inf).softmax(-1) @ v
            h = x + self.W_o(mixed.transpose(1, 2).flatten(2))
            if not self.W_o.weight.any():
                h = x
            return h + self.mlp(self.ln2(h))
- label: right
  note: Caches masks by length, skips the mask for one token, and runs the MLP in chunks.
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            assert d_model % num_heads == 0
            self.masks = {}
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            n = self.ln1(x)
            q, k, v = self.heads(self.W_q(n)), self.heads(self.W_k(n)), self.heads(self.W_v(n))
            scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            S = x.shape[1]
            if S > 1024:
                raise ValueError("context too long")
            if S not in self.masks:
                self.masks[S] = torch.ones(S, S, dtype=torch.bool).triu(1)
            if S > 1:
                scores = torch.where(self.masks[S].to(x.device), -math.inf, scores)
            mixed = scores.softmax(-1) @ v
            h = x + self.W_o(mixed.transpose(1, 2).flatten(2))
            return h + torch.cat([self.mlp(self.ln2(part)) for part in h.split(10, 1)], 1)
