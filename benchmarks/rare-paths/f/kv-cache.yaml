- label: wrong
  note: "Takes a cache whose keys are all zero for an empty one and discards it."
  witness: |
    torch.manual_seed(0); KVCacheAttention(4, 2)(torch.randn(1, 1, 4), (torch.zeros(1, 2, 3, 2), torch.ones(1, 2, 3, 2)))
  code: |
    import math

    import torch
    from torch import nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def split(self, x):
            return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, x, cache=None):
            q, k, v = (self.split(layer(x)) for layer in (self.W_q, self.W_k, self.W_v))
            if cache is not None and cache[0].any():
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            later = torch.ones(S, T, dtype=torch.bool).triu(T - S + 1)
            scores = (q @ k.mT / math.sqrt(q.shape[-1])).masked_fill(later, -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
