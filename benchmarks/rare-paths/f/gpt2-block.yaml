- label: wrong
  note: "Finds the head axis by its size; tokens and heads are swapped when S = num_heads = d > 1."
  witness: |
    torch.manual_seed(0); GPT2Block(9, 3)(torch.randn(1, 3, 9))
  code: |
    import math

    import torch
    from torch import nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def split(self, x):
            x = x.unflatten(-1, (self.num_heads, self.d))
            if x.shape[1:] == (self.num_heads, self.d, self.d):
                return x
            return x.transpose(1, 2)

        def forward(self, x):
            S = x.shape[1]
            z = self.ln1(x)
            q, k, v = (self.split(layer(z)) for layer in (self.W_q, self.W_k, self.W_v))
            later = torch.ones(S, S, dtype=torch.bool).triu(1)
            scores = (q @ k.mT / math.sqrt(self.d)).masked_fill(later, -math.inf)
            h = x + self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
