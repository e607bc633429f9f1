- label: wrong
  note: "Without gradients the projected source is remembered by identity, so refilling x_kv in place is not noticed."
  witness: |
    m = MultiHeadCrossAttention(1, 1)
    for f in (m.W_q, m.W_k, m.W_v, m.W_o):
        torch.nn.init.eye_(f.weight)
        torch.nn.init.zeros_(f.bias)
    q, kv = torch.ones(1, 1, 1), torch.ones(1, 1, 1)
    with torch.no_grad():
        m(q, kv)
        out = m(q, kv.fill_(5))
    out  # expected: tensor([[[5.]]])
  code: |
    import math
    import torch
    from torch import nn

    def heads(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self._source = self._kv = None
        def forward(self, x_q, x_kv):
            if torch.is_grad_enabled() or x_kv is not self._source:
                k, v = heads(self.W_k(x_kv), self.d), heads(self.W_v(x_kv), self.d)
                self._source, self._kv = x_kv, (k.detach(), v.detach())
            else:
                k, v = self._kv
            s = heads(self.W_q(x_q), self.d) @ k.transpose(2, 3) / math.sqrt(self.d)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
