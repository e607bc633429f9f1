- label: wrong
  note: "When Q and K hold equal values it assumes self-attention, and makes the values from Q instead of V."
  witness: |
    x = torch.randn(1, 3, 4)
    MultiHeadAttention(4, 2).forward(x, x.clone(), torch.randn(1, 3, 4))
  code: |
    import math
    import torch
    from torch import nn

    def split(t, heads):
        return t.unflatten(-1, (heads, -1)).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            if torch.equal(Q, K):  # self-attention
                V = Q
            q, k, v = (split(t, self.num_heads) for t in (self.W_q(Q), self.W_k(K), self.W_v(V)))
            return self.W_o(attend(q, k, v))
