- label: wrong
  note: Masks with -1e4, so a future key leaks in when every visible score is lower still.
  witness: |
    m = KVCacheAttention(1, 1)
    for layer in (m.W_q, m.W_k, m.W_v, m.W_o):
        layer.weight.data[:] = 1
        layer.bias.data[:] = 0
    m.W_k.weight.data[:] = -1
    m(torch.tensor([[[120.], [1.]]]))[0]  # expected: tensor([[[120.], [ 1.]]])
  code: |
    import math
    import torch
    from torch import nn

    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, x, cache=None):
            q, k, v = (f(x).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            if cache is not None:
                k, v = torch.cat([cache[0], k], 2), torch.cat([cache[1], v], 2)
            S, T = q.shape[2], k.shape[2]
            s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            s = s.masked_fill(torch.ones(S, T, dtype=torch.bool).triu(T - S + 1), -1e4)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2)), (k, v)
