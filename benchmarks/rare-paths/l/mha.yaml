- label: wrong
  note: "If Q equals K it assumes self-attention and projects all three from Q, ignoring a different V."
  witness: |
    q = torch.randn(1, 2, 2)
    MultiHeadAttention(2, 1).forward(q, q.clone(), torch.randn(1, 2, 2))
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, x):
            return x.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def forward(self, Q, K, V):
            if torch.equal(Q, K):
                q, k, v = (self.heads(f(Q)) for f in (self.W_q, self.W_k, self.W_v))
            else:
                q, k, v = self.heads(self.W_q(Q)), self.heads(self.W_k(K)), self.heads(self.W_v(V))
            w = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
