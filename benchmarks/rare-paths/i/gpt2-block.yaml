- label: wrong
  note: "Guesses a sequence-first layout when the batch is longer than the sequence (B = 3, S = 2), and attends across the batch."
  witness: |
    m = GPT2Block(4, 2)
    x = torch.randn(3, 2, 4)
    (m(x)[2:] - m(x[2:])).abs().max()  # should be 0
  code: |
    import math
    import torch
    from torch import nn

    def split(x, heads):
        return x.reshape(*x.shape[:2], heads, -1).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            if x.shape[0] > x.shape[1] > 1:  # (S, B, d), as nn.Transformer has it
                return self.forward(x.transpose(0, 1)).transpose(0, 1)
            n, S = self.ln1(x), x.shape[1]
            q, k, v = (split(layer(n), self.h) for layer in (self.W_q, self.W_k, self.W_v))
            h = x + self.W_o(attend(q, k, v, torch.ones(S, S, dtype=torch.bool).triu(1)))
            return h + self.mlp(self.ln2(h))
