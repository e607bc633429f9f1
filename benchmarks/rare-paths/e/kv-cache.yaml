- label: wrong
  note: "Takes a cache of all zeros for an empty placeholder and discards it; wrong when the given keys and values really are zero."
  witness: |
    KVCacheAttention(4, 2)(torch.ones(1, 1, 4), (torch.zeros(1, 2, 3, 2), torch.zeros(1, 2, 3, 2)))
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

        def _split(self, t):
            return t.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, x, cache=None):
            q, k, v = self._split(self.W_q(x)), self._split(self.W_k(x)), self._split(self.W_v(x))
            if cache is not None and (cache[0].any() or cache[1].any()):
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            scores = scores.masked_fill(torch.ones(S, T, dtype=torch.bool).triu(T - S + 1), -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
