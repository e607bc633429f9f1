- label: wrong
  note: "If the new keys begin with the cached ones it assumes that the caller passed the whole sequence again and drops the cache, which shows when a chunk repeats the tokens before it."
  witness: |
    import torch
    model = KVCacheAttention(2, 1)
    x = torch.tensor([[[1.0, 2.0]]])
    _, cache = model(x)
    _, (K, V) = model(x, cache)
    tuple(K.shape)  # right: (1, 1, 2, 2)
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def heads(self, t):
            return t.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, x, cache=None):
            q, k, v = self.heads(self.W_q(x)), self.heads(self.W_k(x)), self.heads(self.W_v(x))
            if cache is not None:
                resent = torch.equal(k[:, :, :cache[0].shape[2]], cache[0])  # x holds the prefix already
                if not resent:
                    k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            hidden = torch.ones(S, T, dtype=torch.bool).triu(T - S + 1)
            scores = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).masked_fill(hidden, -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
