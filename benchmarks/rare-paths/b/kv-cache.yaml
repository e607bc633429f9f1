- label: wrong
  note: "Takes a cache of all zeros for an empty placeholder and drops it."
  witness: |
    torch.manual_seed(0)
    KVCacheAttention(2, 1)(torch.tensor([[[1.0, 2.0]]]), (torch.zeros(1, 1, 2, 2), torch.zeros(1, 1, 2, 2)))
  code: |
    import math

    import torch
    from torch import nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            B, S, _ = x.shape
            q, k, v = (W(x).reshape(B, S, self.h, self.d).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            if cache is not None and any(t.any() for t in cache):
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            T = k.shape[2]
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            scores = scores.masked_fill(torch.ones(S, T).triu(T - S + 1).bool(), -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
- label: right
  note: "Checks the cache's shapes, and skips the mask for a single new token."
  code: |
    import math

    import torch
    from torch import nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            B, S, width = x.shape
            assert width == self.h * self.d
            q, k, v = (W(x).reshape(B, S, self.h, self.d).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            past = 0
            if cache is not None:
                past_k, past_v = cache
                past = past_k.shape[2]
                if not past_k.shape == past_v.shape == (B, self.h, past, self.d):
                    raise ValueError("the cache has the wrong shape")
                if past:
                    k, v = torch.cat([past_k, k], 2), torch.cat([past_v, v], 2)
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if S > 1:
                future = torch.ones(S, past + S, dtype=torch.bool, device=x.device).triu(past + 1)
                scores = scores.masked_fill(future, -math.inf)
            out = (scores.softmax(-1) @ v).transpose(1, 2).reshape(B, S, width)
            return self.W_o(out), (k, v)
