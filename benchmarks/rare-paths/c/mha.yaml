- label: wrong
  note: "Assumes self-attention when Q and K hold equal values, and then ignores V."
  witness: |
    torch.manual_seed(0)
    x = torch.randn(1, 3, 4)
    MultiHeadAttention(4, 2).forward(x, x.clone(), torch.randn(1, 3, 4))
  code: |
    import math

    import torch
    import torch.nn.functional as F
    from torch import nn


    def split(t, heads):
        return t.reshape(t.shape[0], t.shape[1], heads, -1).transpose(1, 2)


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            layers = (self.W_q, self.W_k, self.W_v)
            if torch.equal(Q, K):
                packed = F.linear(Q, torch.cat([f.weight for f in layers]), torch.cat([f.bias for f in layers]))
                parts = packed.chunk(3, -1)
            else:
                parts = [f(t) for f, t in zip(layers, (Q, K, V))]
            q, k, v = (split(t, self.h) for t in parts)
            w = torch.softmax(q @ k.transpose(2, 3) / math.sqrt(q.shape[-1]), -1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
- label: right
  note: "Fuses the projections only when all three inputs are one object."
  code: |
    import math

    import torch
    import torch.nn.functional as F
    from torch import nn


    def _split(t, heads):
        if heads == 1:
            return t[:, None]
        B, S, width = t.shape
        return t.reshape(B, S, heads, width // heads).transpose(1, 2)


    def _attend(q, k, v, hidden=None):
        scores = q @ k.transpose(2, 3)
        if q.shape[-1] > 1:
            scores = scores / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.d_model, self.num_heads = d_model, num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            if K.shape != V.shape or Q.shape[0] != K.shape[0]:
                raise ValueError("shapes do not match")
            layers = (self.W_q, self.W_k, self.W_v)
            if Q is K and K is V:
                packed = F.linear(Q, torch.cat([f.weight for f in layers]), torch.cat([f.bias for f in layers]))
                parts = packed.chunk(3, -1)
            else:
                parts = [f(t) for f, t in zip(layers, (Q, K, V))]
            return self.W_o(_attend(*(_split(t, self.num_heads) for t in parts)))
