- label: wrong
  note: "Without gradients, projected keys and values are cached by the identity of x_kv, so they are stale after it is changed in place."
  witness: |
    import torch
    torch.manual_seed(0)
    m = MultiHeadCrossAttention(2, 1)
    q, kv = torch.ones(1, 1, 2), torch.ones(1, 2, 2)
    with torch.no_grad():
        m(q, kv); kv.mul_(10); y = m(q, kv)
    y  # expected: tensor([[[ 5.8900, -3.6454]]])
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.memo = num_heads, None
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x_q, x_kv):
            cut = lambda t: t.unflatten(-1, (self.h, -1)).transpose(1, 2)
            q = cut(self.W_q(x_q))
            if not torch.is_grad_enabled() and self.memo and self.memo[0] is x_kv:
                _, k, v = self.memo
            else:
                k, v = cut(self.W_k(x_kv)), cut(self.W_v(x_kv))
                self.memo = (x_kv, k.detach(), v.detach())
            w = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
