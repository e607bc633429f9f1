- label: wrong
  note: Takes a chunk whose keys match the end of the cache for a retry, and does not append it.
  witness: |
    import torch
    torch.manual_seed(0)
    model, x = KVCacheAttention(4, 2), torch.randn(1, 2, 4)
    _, cache = model(x)
    model(x, cache)
  code: |
    import math

    import torch
    from torch import nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x, cache=None):
            q, k, v = self.heads(self.W_q(x)), self.heads(self.W_k(x)), self.heads(self.W_v(x))
            if cache is not None and k[0].numel() >= 4 and torch.equal(cache[0][:, :, -k.shape[2]:], k):
                cache = (cache[0][:, :, :-k.shape[2]], cache[1][:, :, :-k.shape[2]])
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = x.shape[1], k.shape[2]
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            future = torch.ones(S, T, dtype=torch.bool, device=x.device).triu(T - S + 1)
            mixed = scores.masked_fill(future, -math.inf).softmax(-1) @ v
            return self.W_o(mixed.transpose(1, 2).flatten(2)), (k, v)
- label: right
  note: Needs no mask for one new token, slices a 16-wide mask table with a fallback, and has a cache limit never reached.
  code: |
    import math

    import torch
    from torch import nn


    _FUTURE = torch.ones(16, 16, dtype=torch.bool).triu(1)


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x, cache=None):
            q, k, v = self.heads(self.W_q(x)), self.heads(self.W_k(x)), self.heads(self.W_v(x))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = x.shape[1], k.shape[2]
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if T > 100000:
                raise ValueError("cache too long")
            if S > 1:
                future = _FUTURE[T - S:T, :T] if T <= 16 else torch.ones(S, T, dtype=torch.bool).triu(T - S + 1)
                scores = torch.where(future.to(x.device), -math.inf, scores)
            mixed = scores.softmax(-1) @ v
            return self.W_o(mixed.transpose(1, 2).flatten(2)), (k, v)
