- label: wrong
  note: "When Q and K are the same tensor the call is taken for self-attention, and V is ignored."
  witness: |
    import torch
    torch.manual_seed(0)
    x = torch.ones(1, 1, 2)
    MultiHeadAttention(2, 1).forward(x, x, torch.full((1, 1, 2), 9.0)).detach()  # expected: tensor([[[ 5.2600, -3.1959]]])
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
            if Q is K:  # one fused projection
                parts = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])).chunk(3, -1)
            else:
                parts = [l(t) for l, t in zip(layers, (Q, K, V))]
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in parts)
            w = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
