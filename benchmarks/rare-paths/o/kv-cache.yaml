- label: wrong
  note: "All-zero cached keys are taken for unused slots and masked."
  witness: |
    m=KVCacheAttention(1,1); x=torch.ones(1,1,1); v=torch.full((1,1,1,1),9.); m(x,(v*0,v))[0]-m(x,(v*1e-12,v))[0]  # expected: 0
  code: |
    import math
    import torch
    from torch import nn
    def attend(q, k, v, hide=None):
        s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hide is not None:
            s = s.masked_fill(hide, -math.inf)
        return (s.softmax(-1) @ v).transpose(1, 2).flatten(2)
    def split(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, x, cache=None):
            q, k, v = (split(W(x), self.d) for W in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            j = torch.arange(k.shape[2])
            P = len(j) - x.shape[1]
            unused = (k == 0).all(-1) & (j < P)
            return self.W_o(attend(q, k, v, (j > j[P:, None]) | unused[:, :, None])), (k, v)
