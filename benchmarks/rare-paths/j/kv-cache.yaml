- label: wrong
  note: "A cache of all zeros is taken as an empty placeholder, and its P tokens are dropped."
  witness: |
    z = torch.zeros(1, 1, 3, 2)
    KVCacheAttention(2, 1)(torch.ones(1, 1, 2), (z, z.clone()))[1][0].shape
  code: |
    import math
    import torch
    from torch import nn

    def split(t, heads):
        return t.unflatten(-1, (heads, -1)).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            q, k, v = (split(layer(x), self.num_heads) for layer in (self.W_q, self.W_k, self.W_v))
            if cache is not None and (cache[0].any() or cache[1].any()):
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            future = torch.ones(S, T, dtype=torch.bool).triu(T - S + 1)
            return self.W_o(attend(q, k, v, future)), (k, v)
