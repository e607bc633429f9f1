- label: wrong
  note: "Assumes self-attention when Q and K hold equal values, and makes the values from Q too; wrong when V differs."
  witness: |
    torch.manual_seed(0); Q = torch.randn(1, 3, 4); MultiHeadAttention(4, 2).forward(Q, Q.clone(), torch.randn(1, 3, 4))
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def split(self, x):
            return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, Q, K, V):
            if torch.equal(Q, K):
                K = V = Q
            q, k, v = self.split(self.W_q(Q)), self.split(self.W_k(K)), self.split(self.W_v(V))
            weights = (q @ k.mT / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
