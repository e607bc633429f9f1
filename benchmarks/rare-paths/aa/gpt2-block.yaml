- label: wrong
  note: "The longest causal mask so far is kept and cut to its last rows, so a shorter sequence after a longer one can look ahead."
  witness: |
    import torch
    torch.manual_seed(0)
    model = GPT2Block(4, 1)
    x = torch.randn(1, 6, 4)
    long = model(x)[:, :3]
    torch.allclose(model(x[:, :3]), long, atol=1e-2)  # right: True
  code: |
    import math
    import torch
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.mask = num_heads, None
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            S, n = x.shape[1], self.ln1(x)
            if self.mask is None or len(self.mask) < S:
                self.mask = torch.ones(S, S, dtype=torch.bool).triu(1)
            q, k, v = (W(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            w = s.masked_fill(self.mask[-S:, :S], -math.inf).softmax(-1)
            h = x + self.W_o((w @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
