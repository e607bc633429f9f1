- label: wrong
  note: "Cached tokens whose keys and values are all zero are taken as unfilled slots and masked out."
  witness: |
    z = torch.zeros(1, 1, 3, 2)
    KVCacheAttention(2, 1)(torch.ones(1, 1, 2), (z, z.clone()))[0]
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, x):
            return x.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def forward(self, x, cache=None):
            q, k, v = (self.heads(f(x)) for f in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = x.shape[1], k.shape[2]
            hidden = torch.ones(S, T, dtype=torch.bool).triu(T - S + 1)
            unfilled = ((k == 0) & (v == 0)).all(3).all(1) & (torch.arange(T) < T - S)
            hidden = hidden | unfilled[:, None, None]
            s = q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])
            out = s.masked_fill(hidden, -math.inf).softmax(-1) @ v
            return self.W_o(out.transpose(1, 2).flatten(2)), (k, v)
