- label: wrong
  note: "Slices its cached mask by the last rows; a shorter sequence after a longer one on the same block sees the future."
  witness: |
    m = GPT2Block(4, 2); x = torch.randn(1, 6, 4)
    (m(x)[:, :3] - m(x[:, :3])).abs().max() < 1e-4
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
            self._future = None

        def forward(self, x):
            S = x.shape[1]
            if self._future is None or len(self._future) < S:
                self._future = torch.ones(S, S, dtype=torch.bool, device=x.device).triu(1)
            n = self.ln1(x)
            q, k, v = (f(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            w = s.masked_fill(self._future[-S:, :S], -math.inf).softmax(-1)
            h = x + self.W_o((w @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
