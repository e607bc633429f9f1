- label: wrong
  note: "When Q and K are one tensor the call is taken for self-attention, and V is ignored."
  witness: |
    m = MultiHeadAttention(1, 1); x = torch.ones(1, 1, 1)
    for p in m.parameters(): p.data.fill_(1)
    m.forward(x, x, 10 * x).detach()  # expected: tensor([[[12.]]])
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class MultiHeadAttention(nn.Module):

        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, Q, K, V):
            layers = (self.W_q, self.W_k, self.W_v)
            if Q is K:  # self-attention: one fused projection
                parts = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])).chunk(3, -1)
            else:
                parts = [l(t) for l, t in zip(layers, (Q, K, V))]
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in parts)
            out = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1) @ v
            return self.W_o(out.transpose(1, 2).flatten(2))
