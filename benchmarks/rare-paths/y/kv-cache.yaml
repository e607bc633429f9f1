- label: wrong
  note: "A cache whose keys are all zero is taken for an empty placeholder and thrown away."
  witness: |
    KVCacheAttention(1, 1)(torch.ones(1, 1, 1), (torch.zeros(1, 1, 2, 1), torch.ones(1, 1, 2, 1)))[1][0].shape[2]  # expected: 3
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            q, k, v = (f(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            if cache is not None and cache[0].any():
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            s = q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])
            s = s.masked_fill(torch.ones(S, T, dtype=torch.bool).triu(T - S + 1), -math.inf)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
