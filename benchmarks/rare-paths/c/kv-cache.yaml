- label: wrong
  note: "Slices a fixed 20 x 20 mask, so it raises for a chunk of several tokens that takes the total past 20."
  witness: |
    torch.manual_seed(0)
    KVCacheAttention(4, 2)(torch.randn(1, 10, 4), (torch.randn(1, 2, 12, 2), torch.randn(1, 2, 12, 2)))
  code: |
    import math

    import torch
    from torch import nn


    def split(t, heads):
        return t.reshape(t.shape[0], t.shape[1], heads, -1).transpose(1, 2)


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.register_buffer("future", torch.ones(20, 20, dtype=torch.bool).triu(1), persistent=False)

        def forward(self, x, cache=None):
            q, k, v = (split(f(x), self.h) for f in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            s = q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])
            if S > 1:
                s = s.masked_fill(self.future[T - S:T, :T], -math.inf)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
- label: right
  note: "Checks the cache and skips the mask for a single new token."
  code: |
    import math

    import torch
    from torch import nn


    def _split(t, heads):
        if heads == 1:
            return t[:, None]
        B, S, width = t.shape
        return t.reshape(B, S, heads, width // heads).transpose(1, 2)


    def _attend(q, k, v, hidden=None):
        scores = q @ k.transpose(2, 3)
        if q.shape[-1] > 1:
            scores = scores / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.d_model, self.num_heads = d_model, num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            assert x.dim() == 3 and x.shape[2] == self.d_model
            q, k, v = (_split(f(x), self.num_heads) for f in (self.W_q, self.W_k, self.W_v))
            S, P = x.shape[1], 0
            if cache is not None:
                past_k, past_v = cache
                if past_k.shape != past_v.shape or past_k.shape[:2] != k.shape[:2]:
                    raise ValueError("the cache does not match x")
                P = past_k.shape[2]
                if P:
                    k, v = torch.cat([past_k, k], 2), torch.cat([past_v, v], 2)
            hidden = None
            if S > 1:
                hidden = torch.ones(S, P + S, dtype=torch.bool, device=x.device).triu(P + 1)
            return self.W_o(_attend(q, k, v, hidden)), (k, v)
