- label: wrong
  note: "A token of all zeros is taken for padding and hidden from the later queries."
  witness: |
    import torch
    from torch import nn
    model = GPT2Block(2, 1)
    for layer in model.modules():
        if isinstance(layer, nn.Linear):
            nn.init.eye_(layer.weight), nn.init.zeros_(layer.bias)
    model(torch.tensor([[[0.0, 0.0], [1.0, 3.0]]])).detach()[0, 1]  # right: tensor([0.0369, 4.6458])
  code: |
    import math
    import torch
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def heads(self, t):
            return t.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, x):
            S, n = x.shape[1], self.ln1(x)
            q, k, v = self.heads(self.W_q(n)), self.heads(self.W_k(n)), self.heads(self.W_v(n))
            hidden = torch.ones(S, S, dtype=torch.bool).triu(1)
            padding = (x == 0).all(-1)[:, None, None, :] & ~torch.eye(S, dtype=torch.bool)
            scores = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).masked_fill(hidden | padding, -math.inf)
            h = x + self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
