- label: wrong
  note: The self-attention shortcut tests only Q is K, so a different V is ignored when one tensor is passed as both.
  witness: |
    torch.manual_seed(0); m = MultiHeadAttention(2, 1); x = torch.ones(1, 1, 2)
    m.forward(x, x, 9 * x).detach()  # expected: tensor([[[ 5.2600, -3.1959]]])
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
            if Q is K:
                layers = (self.W_q, self.W_k, self.W_v)
                parts = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])).chunk(3, -1)
            else:
                parts = self.W_q(Q), self.W_k(K), self.W_v(V)
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in parts)
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
