- label: wrong
  note: "When the two inputs hold equal values it runs self-attention on x_q, so x_kv gets no gradient and x_q gets both."
  witness: |
    m = MultiHeadCrossAttention(4, 2)
    a = torch.randn(1, 3, 4, requires_grad=True)
    b = a.detach().clone().requires_grad_()
    m(a, b).sum().backward()
    b.grad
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

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x_q, x_kv):
            if torch.equal(x_q, x_kv):  # plain self-attention
                x_kv = x_q
            q, k, v = (split(t, self.num_heads) for t in (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)))
            return self.W_o(attend(q, k, v))
