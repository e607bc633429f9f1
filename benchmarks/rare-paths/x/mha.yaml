- label: wrong
  note: "When Q equals K it assumes self-attention and takes the values from Q too, ignoring V."
  witness: |
    m = MultiHeadAttention(1, 1)
    for f in (m.W_q, m.W_k, m.W_v, m.W_o): nn.init.eye_(f.weight); nn.init.zeros_(f.bias)
    m.forward(torch.ones(1, 2, 1), torch.ones(1, 2, 1), torch.full((1, 2, 1), 5.)).detach()  # expected: tensor([[[5.], [5.]]])
  code: |
    import math
    import torch
    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, Q, K, V):
            if torch.equal(Q, K):
                K = V = Q
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in (self.W_q(Q), self.W_k(K), self.W_v(V)))
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
