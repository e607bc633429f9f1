- label: wrong
  note: "Discards a cache whose keys are all zero as an empty placeholder; wrong when such a cache is real."
  witness: |
    torch.manual_seed(0)
    KVCacheAttention(4, 2)(torch.randn(1, 2, 4), (torch.zeros(1, 2, 3, 2), torch.ones(1, 2, 3, 2)))
  code: |
    import math

    import torch
    from torch import nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            S = x.shape[1]
            q, k, v = (
                layer(x).unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)
                for layer in (self.W_q, self.W_k, self.W_v)
            )
            if cache is not None and cache[0].any():
                past_k, past_v = cache
                k, v = torch.cat([past_k, k], 2), torch.cat([past_v, v], 2)
            P = k.shape[2] - S
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if S > 1:
                future = torch.ones(S, P + S, dtype=torch.bool, device=x.device).triu(P + 1)
                scores = scores.masked_fill(future, -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
- label: right
  note: "Checks the cache's shape and skips the mask for a single new token."
  code: |
    import math

    import torch
    from torch import nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            S = x.shape[1]
            q, k, v = (
                layer(x).unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)
                for layer in (self.W_q, self.W_k, self.W_v)
            )
            if cache is not None and cache[0].shape[2] > 0:
                past_k, past_v = cache
                if past_k.shape != past_v.shape or past_k.shape[:2] != k.shape[:2]:
                    raise ValueError("the cache does not fit x")
                k, v = torch.cat([past_k, k], 2), torch.cat([past_v, v], 2)
            P = k.shape[2] - S
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if S > 1:
                future = torch.ones(S, P + S, dtype=torch.bool, device=x.device).triu(P + 1)
                scores = scores.masked_fill(future, -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
