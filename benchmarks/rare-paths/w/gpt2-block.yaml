- label: wrong
  note: "The cached causal mask is sliced by its last rows, so a shorter sequence after a longer one sees the future."
  witness: |
    torch.manual_seed(0); m = GPT2Block(4, 1); x = torch.randn(1, 5, 4)
    torch.allclose(m(x)[:, :2], m(x[:, :2]), atol=1e-2)  # expected: True
  code: |
    import math
    import torch
    from torch import nn

    class GPT2Block(nn.Module):

        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self._future = num_heads, None
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            S, y = x.shape[1], self.ln1(x)
            if self._future is None or len(self._future) < S:
                self._future = torch.ones(S, S, dtype=torch.bool).triu(1)
            q, k, v = (w(y).unflatten(-1, (self.h, -1)).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v))
            s = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).masked_fill(self._future[-S:, :S], -math.inf)
            h = x + self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
