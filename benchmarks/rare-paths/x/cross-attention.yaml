- label: wrong
  note: "Inputs with equal values are treated as self-attention on x_q, so x_kv gets no gradient and x_q gets its share."
  witness: |
    m = MultiHeadCrossAttention(2, 1); a = torch.ones(1, 1, 2, requires_grad=True); b = torch.ones(1, 1, 2, requires_grad=True)
    m(a, b).sum().backward()
    b.grad is not None  # expected: True
  code: |
    import math
    import torch
    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x_q, x_kv):
            if torch.equal(x_q, x_kv):
                x_kv = x_q
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)))
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
