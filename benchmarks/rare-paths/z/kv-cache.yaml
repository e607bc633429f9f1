- label: wrong
  note: "New keys and values that equal the cache's tail are taken as cached already, so a repeated token is not appended."
  witness: |
    import torch
    m = KVCacheAttention(2, 1); x = torch.ones(1, 1, 2)
    m(x, m(x)[1])[1][0].shape  # expected: torch.Size([1, 1, 2, 2])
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
            S = x.shape[1]
            q, k, v = (f(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                K, V = cache
                if torch.equal(K[:, :, -S:], k) and torch.equal(V[:, :, -S:], v):
                    K, V = K[:, :, :-S], V[:, :, :-S]  # this chunk was fed twice
                k, v = torch.cat([K, k], 2), torch.cat([V, v], 2)
            T = k.shape[2]
            s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            w = s.masked_fill(torch.ones(S, T, dtype=torch.bool).triu(T - S + 1), -math.inf).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2)), (k, v)
