- label: wrong
  note: "Takes `Q is K` for self-attention and fuses all three projections on Q; V is ignored when it is another tensor."
  witness: |
    m = MultiHeadAttention(2, 1); x = torch.randn(1, 2, 2)
    m.forward(x, x, 10 * torch.randn(1, 2, 2))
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
            if Q is K:  # self-attention: one fused projection
                layers = (self.W_q, self.W_k, self.W_v)
                parts = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])).chunk(3, -1)
            else:
                parts = self.W_q(Q), self.W_k(K), self.W_v(V)
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in parts)
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
