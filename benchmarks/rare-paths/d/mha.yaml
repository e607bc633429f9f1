- label: wrong
  note: "Adds a causal mask when Q, K and V hold the same values, guessing decoder self-attention."
  witness: |
    torch.manual_seed(0)
    x = torch.randn(1, 3, 4)
    MultiHeadAttention(4, 2).forward(x, x.clone(), x.clone())
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def _heads(self, x):
            return x.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, Q, K, V):
            q, k, v = self._heads(self.W_q(Q)), self._heads(self.W_k(K)), self._heads(self.W_v(V))
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if torch.equal(Q, K) and torch.equal(K, V):
                scores = scores + torch.full(scores.shape[-2:], -math.inf).triu(1)
            return self.W_o((torch.softmax(scores, -1) @ v).transpose(1, 2).flatten(2))
- label: right
  note: "Checks sizes and shapes, and skips the scaling for heads of width 1."
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def _heads(self, x):
            return x.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, Q, K, V):
            if K.shape != V.shape:
                raise ValueError("K and V must have one shape")
            if Q.dim() == 2:
                return self.forward(Q[None], K[None], V[None])[0]
            q, k, v = self._heads(self.W_q(Q)), self._heads(self.W_k(K)), self._heads(self.W_v(V))
            scores = q @ k.transpose(-1, -2)
            if self.d > 1:
                scores = scores / math.sqrt(self.d)
            return self.W_o((torch.softmax(scores, -1) @ v).transpose(1, 2).flatten(2))
