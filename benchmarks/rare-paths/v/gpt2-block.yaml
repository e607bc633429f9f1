- label: wrong
  note: "The causal mask is cached and, when a shorter sequence follows a longer one, sliced with the rows of a decoding step."
  witness: |
    torch.manual_seed(0); m = GPT2Block(4, 1); x = torch.randn(1, 5, 4)
    torch.allclose(m(x)[:, :3], m(x[:, :3]), atol=1e-4)  # expected: True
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
            self.mask = None

        def forward(self, x):
            S = x.shape[1]
            if self.mask is None or len(self.mask) < S:
                self.mask = torch.ones(S, S, dtype=torch.bool).triu(1)
            n = self.ln1(x)
            q, k, v = (W(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            s = q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])
            w = s.masked_fill(self.mask[-S:, :S], -math.inf).softmax(-1)
            h = x + self.W_o((w @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
