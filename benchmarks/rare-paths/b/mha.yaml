- label: wrong
  note: "Returns the projected value when there is one key; the shape is wrong if there are several queries."
  witness: |
    torch.manual_seed(0)
    MultiHeadAttention(4, 2).forward(torch.randn(1, 3, 4), torch.randn(1, 1, 4), torch.randn(1, 1, 4))
  code: |
    import math

    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, Q, K, V):
            q, k, v = (
                t.unflatten(-1, (self.h, self.d)).transpose(1, 2)
                for t in (self.W_q(Q), self.W_k(K), self.W_v(V))
            )
            if k.shape[2] > 1 or q.shape[2] == 1:
                v = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1) @ v
            return self.W_o(v.transpose(1, 2).flatten(2))
- label: right
  note: "Validates sizes and shapes, and skips the head transposes for a single head."
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def _attend(self, q, k, v):
            return torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(self.d), -1) @ v

        def forward(self, Q, K, V):
            if K.shape != V.shape:
                raise ValueError("K and V must have one shape")
            assert Q.dim() == 3 and Q.shape[0] == K.shape[0]
            if Q.shape[1] == 0:
                return self.W_o(Q)
            projected = (self.W_q(Q), self.W_k(K), self.W_v(V))
            if self.h == 1:
                return self.W_o(self._attend(*projected))
            heads = (t.unflatten(-1, (self.h, self.d)).transpose(1, 2) for t in projected)
            return self.W_o(self._attend(*heads).transpose(1, 2).flatten(2))
