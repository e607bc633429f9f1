- label: wrong
  note: "Without gradients the projected keys and values are reused for the same x_kv object, even after its contents change."
  witness: |
    m = MultiHeadCrossAttention(1, 1); q, kv = torch.ones(1, 1, 1), torch.ones(1, 1, 1)
    with torch.no_grad():
        for p in m.parameters(): p.fill_(1)
        m(q, kv); kv.fill_(10); out = m(q, kv)
    out  # expected: tensor([[[12.]]])
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):

        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self._memory = num_heads, None
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def _split(self, x):
            return x.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if not torch.is_grad_enabled() and self._memory is not None and self._memory[0] is x_kv:
                _, k, v = self._memory
            else:
                k, v = self._split(self.W_k(x_kv)), self._split(self.W_v(x_kv))
                self._memory = None if torch.is_grad_enabled() else (x_kv, k, v)
            q = self._split(self.W_q(x_q))
            out = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1) @ v
            return self.W_o(out.transpose(1, 2).flatten(2))
