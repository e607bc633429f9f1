- label: wrong
  note: The returned cache is cut to the last 24 tokens, which shows only after several chunks.
  witness: |
    m=KVCacheAttention(2,1); x=torch.randn(1,12,2); m(x,m(x,m(x)[1])[1])[1][0].shape
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        MAX_CONTEXT = 24
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, x, cache=None):
            q, k, v = (w(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            s = q @ k.mT / q.shape[-1] ** .5
            s = s.masked_fill(torch.ones_like(s).triu(k.shape[2] - q.shape[2] + 1).bool(), -math.inf)
            out = self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return out, (k[:, :, -self.MAX_CONTEXT:], v[:, :, -self.MAX_CONTEXT:])
