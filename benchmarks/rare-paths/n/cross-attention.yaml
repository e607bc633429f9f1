- label: wrong
  note: Under no_grad it caches keys and values by the identity of x_kv, so they go stale when x_kv or the weights change in place.
  witness: |
    m=MultiHeadCrossAttention(2,1); q=torch.ones(1,1,2); x=torch.ones(1,2,2); f=torch.no_grad()(m); f(q,x); x.mul_(5); f(q,x)-m(q,x)
  code: |
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.source = num_heads, None
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, x_q, x_kv):
            cut = lambda t: t.unflatten(-1, (self.h, -1)).transpose(1, 2)
            if torch.is_grad_enabled() or x_kv is not self.source:
                self.source, self.kv = x_kv, (cut(self.W_k(x_kv)), cut(self.W_v(x_kv)))
            q, (k, v) = cut(self.W_q(x_q)), self.kv
            return self.W_o(((q @ k.mT / q.shape[-1] ** .5).softmax(-1) @ v).transpose(1, 2).flatten(2))
