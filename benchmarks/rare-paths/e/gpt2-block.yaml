- label: wrong
  note: "Keeps the longest mask so far and takes its last rows; tokens see ahead when one block gets a shorter sequence after a longer one."
  witness: |
    torch.manual_seed(0)
    model = GPT2Block(4, 2)
    model(torch.randn(1, 6, 4))
    model(torch.randn(1, 3, 4))
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self._future = None

        def _split(self, t):
            return t.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, x):
            S = x.shape[1]
            if self._future is None or len(self._future) < S:
                self._future = torch.ones(S, S, dtype=torch.bool).triu(1)
            z = self.ln1(x)
            q, k, v = self._split(self.W_q(z)), self._split(self.W_k(z)), self._split(self.W_v(z))
            scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            scores = scores.masked_fill(self._future[-S:, :S], -math.inf)
            h = x + self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
