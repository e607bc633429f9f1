- label: wrong
  note: "Under no_grad, K and V are cached by the identity of x_kv; stale after it or the weights change in place."
  witness: |
    m=MultiHeadCrossAttention(2,1); x=torch.ones(1,2,2); f=torch.no_grad()(m); a=f(x,x); x.mul_(5); torch.equal(a,f(x,x))  # expected: False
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
    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.memo = None
        def forward(self, x_q, x_kv):
            if torch.is_grad_enabled() or self.memo is None or self.memo[0] is not x_kv:
                self.memo = x_kv, split(self.W_k(x_kv), self.d), split(self.W_v(x_kv), self.d)
            return self.W_o(attend(split(self.W_q(x_q), self.d), *self.memo[1:]))
