- label: wrong
  note: "Takes equal Q and K for self-attention and projects all three from Q, ignoring a different V."
  witness: |
    m = MultiHeadAttention(4, 2)
    x = torch.randn(1, 3, 4)
    (m(x, x.clone(), torch.zeros(1, 3, 4)) - m(x, x.clone(), torch.ones(1, 3, 4))).abs().max()  # should not be 0
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    def split(x, heads):
        return x.reshape(*x.shape[:2], heads, -1).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, Q, K, V):
            if torch.equal(Q, K):  # self-attention: one fused projection
                layers = (self.W_q, self.W_k, self.W_v)
                q, k, v = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])).chunk(3, -1)
            else:
                q, k, v = self.W_q(Q), self.W_k(K), self.W_v(V)
            return self.W_o(attend(split(q, self.h), split(k, self.h), split(v, self.h)))
