- label: wrong
  note: "Attention reaches back at most 22 tokens, so the oldest keys are lost when P + S passes 22."
  witness: |
    m = KVCacheAttention(1, 1)
    for f in (m.W_q, m.W_k, m.W_v, m.W_o): nn.init.eye_(f.weight); nn.init.zeros_(f.bias)
    V = torch.zeros(1, 1, 12, 1); V[0, 0, 0] = 24
    m(torch.zeros(1, 12, 1), (torch.zeros(1, 1, 12, 1), V))[0][0, -1].detach()  # expected: tensor([1.])
  code: |
    import math
    import torch
    from torch import nn


    CONTEXT = 22


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            q, k, v = (f(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            place = torch.arange(k.shape[2])
            age = place[-x.shape[1]:, None] - place
            s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            w = s.masked_fill((age < 0) | (age >= CONTEXT), -math.inf).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2)), (k, v)
