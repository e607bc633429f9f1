- label: wrong
  note: "If a longer chunk begins with the very tokens that are cached, it assumes the whole sequence was passed again and drops the cache."
  witness: |
    import torch
    model, x = KVCacheAttention(4, 2), torch.randn(1, 3, 4)
    _, cache = model(x[:, :2])
    model(x, cache)[1][0].shape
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

        def forward(self, x, cache=None):
            S = x.shape[1]
            q, k, v = (W(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            P = 0 if cache is None else cache[0].shape[2]
            if 0 < P < S and torch.allclose(k[:, :, :P], cache[0], atol=1e-6):
                P = 0  # generate() loops often pass the full sequence again
            if P:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            future = torch.ones(S, P + S, dtype=torch.bool).triu(P + 1)
            mixed = scores.masked_fill(future, -math.inf).softmax(-1) @ v
            return self.W_o(mixed.transpose(1, 2).flatten(2)), (k, v)
