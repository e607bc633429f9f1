- label: wrong
  note: Without gradients it reuses the keys and values of the same x_kv object, even after that has changed in place.
  witness: |
    m = MultiHeadCrossAttention(1, 1)
    for p in m.parameters():
        p.data[:] = 1
    q, kv = torch.ones(1, 1, 1), torch.ones(1, 2, 1)
    with torch.no_grad():
        m(q, kv)
        kv.mul_(5)
        out = m(q, kv)
    out  # expected: tensor([[[7.]]])
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.memo = num_heads, None
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def heads(self, t):
            return t.unflatten(-1, (self.h, -1)).transpose(1, 2)
        def forward(self, x_q, x_kv):
            if not torch.is_grad_enabled() and self.memo and self.memo[0] is x_kv:
                _, k, v = self.memo
            else:
                k, v = self.heads(self.W_k(x_kv)), self.heads(self.W_v(x_kv))
                self.memo = None if torch.is_grad_enabled() else (x_kv, k, v)
            q = self.heads(self.W_q(x_q))
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
