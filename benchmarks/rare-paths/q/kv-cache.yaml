- label: wrong
  note: "Masks are cached by total length, so a later, shorter chunk that ends at the same length reuses the wrong rows."
  witness: |
    m = KVCacheAttention(1, 1); x = torch.tensor([[[1.], [2.], [3.], [4.]]])
    for p in m.parameters(): p.data.fill_(1)
    m(x)
    m(x[:, 2:], m(x[:, :2])[1])[0].detach()  # expected: tensor([[[4.9814], [5.9932]]])
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.masks = {}

        def split(self, x):
            return x.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x, cache=None):
            q, k, v = (self.split(W(x)) for W in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, L = q.shape[2], k.shape[2]
            s = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if S > 1:
                if L not in self.masks or len(self.masks[L]) < S:
                    self.masks[L] = torch.ones(S, L, dtype=torch.bool).triu(L - S + 1)
                s = s.masked_fill(self.masks[L][:S], -math.inf)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
