- label: wrong
  note: "When Q and K are equal it assumes self-attention and projects the values from Q too."
  witness: |
    m = MultiHeadAttention(1, 1)
    for p in m.parameters(): p.data.fill_(1)
    m.forward(torch.ones(1, 1, 1), torch.ones(1, 1, 1), torch.full((1, 1, 1), 9.)).detach()  # expected: tensor([[[11.]]])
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
            if Q.shape == K.shape and torch.equal(Q, K):  # self-attention: one fused projection
                layers = (self.W_q, self.W_k, self.W_v)
                parts = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])).chunk(3, -1)
            else:
                parts = self.W_q(Q), self.W_k(K), self.W_v(V)
            q, k, v = (p.unflatten(-1, (self.h, -1)).transpose(1, 2) for p in parts)
            w = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
