- label: wrong
  note: "When Q and K are one tensor the call is taken for self-attention, and a different V is ignored."
  witness: |
    import torch
    m = MultiHeadAttention(1, 1); x = torch.ones(1, 1, 1)
    for p in m.parameters(): p.data.fill_(1)
    m.forward(x, x, 5 * x).detach()  # expected: tensor([[[7.]]])
  code: |
    import math
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, Q, K, V):
            if Q is K:
                parts = [f(Q) for f in (self.W_q, self.W_k, self.W_v)]
            else:
                parts = [self.W_q(Q), self.W_k(K), self.W_v(V)]
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in parts)
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
