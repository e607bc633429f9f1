- label: right
  note: "Masks cached by both lengths, no mask for one new token, and paths for one head and one channel."
  code: |
    import functools
    import math
    import torch
    from torch import nn

    def _split(x, heads):
        if heads == 1:
            return x.unsqueeze(1)
        B, S, width = x.shape
        assert width % heads == 0
        return x.reshape(B, S, heads, width // heads).transpose(1, 2)

    def _join(x):
        if x.shape[1] == 1:
            return x[:, 0]
        return x.transpose(1, 2).flatten(2)

    def _attend(q, k, v, hidden=None):
        d = q.shape[-1]
        scores = q * k.transpose(-1, -2) if d == 1 else q @ k.transpose(-1, -2) / math.sqrt(d)
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return scores.softmax(-1) @ v

    @functools.lru_cache(maxsize=64)
    def _future(S, P):
        return torch.ones(S, P + S, dtype=torch.bool).triu(P + 1)

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x, cache=None):
            S = x.shape[1]
            q, k, v = (_split(layer(x), self.num_heads) for layer in (self.W_q, self.W_k, self.W_v))
            if cache is not None and cache[0].shape[2] > 0:
                k, v = torch.cat((cache[0], k), 2), torch.cat((cache[1], v), 2)
            hidden = None if S == 1 else _future(S, k.shape[2] - S)
            return self.W_o(_join(_attend(q, k, v, hidden))), (k, v)
