- label: wrong
  note: "If a longer chunk starts with the tokens already cached, it assumes the whole sequence was sent again and drops the cache."
  witness: |
    m = KVCacheAttention(2, 1)
    x = torch.randn(1, 3, 2)
    _, cache = m(x[:, :2])
    m(x, cache)[1][0].shape  # should hold 5 tokens
  code: |
    import math
    import torch
    from torch import nn

    def split(x, heads):
        return x.reshape(*x.shape[:2], heads, -1).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            S = x.shape[1]
            q, k, v = (split(layer(x), self.h) for layer in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                P = cache[0].shape[2]
                resent = S > P and torch.allclose(k[:, :, :P], cache[0], rtol=1e-4)
                if not resent:
                    k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            T = k.shape[2]
            hidden = torch.ones(S, T, dtype=torch.bool).triu(T - S + 1)
            return self.W_o(attend(q, k, v, hidden)), (k, v)
