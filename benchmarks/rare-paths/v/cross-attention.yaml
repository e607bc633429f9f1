- label: wrong
  note: "Under no_grad the projected keys and values are cached by the identity of x_kv, and go stale if that tensor or the weights change in place."
  witness: |
    m = MultiHeadCrossAttention(1, 1); q, kv = torch.ones(1, 1, 1), torch.ones(1, 1, 1)
    with torch.no_grad():
        for p in m.parameters(): p.fill_(1)
        m(q, kv); kv.add_(5); out = m(q, kv)
    out  # expected: tensor([[[8.]]])
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.memory = None

        def split(self, x):
            return x.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if not torch.is_grad_enabled() and self.memory is not None and self.memory[0] is x_kv:
                _, k, v = self.memory
            else:
                k, v = self.split(self.W_k(x_kv)), self.split(self.W_v(x_kv))
                self.memory = None if torch.is_grad_enabled() else (x_kv, k, v)
            q = self.split(self.W_q(x_q))
            w = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
