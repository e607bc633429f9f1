- label: wrong
  note: "When Q and K are one tensor it assumes self-attention and projects the values from it too."
  witness: |
    m = MultiHeadAttention(1, 1); x = torch.ones(1, 1, 1)
    for p in m.parameters(): p.data.fill_(1)
    m.forward(x, x, 5 * x).detach()  # expected: tensor([[[7.]]])
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def split(self, x):
            return x.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, Q, K, V):
            if Q is K:
                q, k, v = (self.split(W(Q)) for W in (self.W_q, self.W_k, self.W_v))
            else:
                q, k, v = self.split(self.W_q(Q)), self.split(self.W_k(K)), self.split(self.W_v(V))
            s = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
