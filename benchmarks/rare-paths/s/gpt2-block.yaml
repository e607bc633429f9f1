- label: right
  note: "A mask buffer that grows, and paths for one token, one head and one channel."
  code: |
    import math
    import torch
    from torch import nn

    def _split(x, heads):
        if heads == 1:
            return x.unsqueeze(1)
        B, S, width = x.shape
        assert width % heads == 0
        return x.reshape(B, S, heads, width // heads).transpose(1, 2)

    def _join(x):
        if x.shape[1] == 1:
            return x[:, 0]
        return x.transpose(1, 2).flatten(2)

    def _attend(q, k, v, hidden=None):
        d = q.shape[-1]
        scores = q * k.transpose(-1, -2) if d == 1 else q @ k.transpose(-1, -2) / math.sqrt(d)
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return scores.softmax(-1) @ v

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self.register_buffer("future", torch.ones(4, 4, dtype=torch.bool).triu(1), persistent=False)

        def forward(self, x):
            S = x.shape[1]
            if S > len(self.future):
                self.future = torch.ones(2 * S, 2 * S, dtype=torch.bool, device=x.device).triu(1)
            z = self.ln1(x)
            q, k, v = (_split(layer(z), self.num_heads) for layer in (self.W_q, self.W_k, self.W_v))
            h = x + self.W_o(_join(_attend(q, k, v, None if S == 1 else self.future[:S, :S])))
            return h + self.mlp(self.ln2(h))
