- label: wrong
  note: "Without gradients, keys and values are reused whenever x_kv is the same object as last time, even if its contents or the weights have changed."
  witness: |
    import torch
    m = MultiHeadCrossAttention(1, 1); q = torch.ones(1, 1, 1); kv = torch.ones(1, 1, 1)
    for p in m.parameters(): p.data.fill_(1)
    with torch.no_grad(): m(q, kv); kv += 5; y = m(q, kv)
    y  # expected: tensor([[[8.]]])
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

        def split(self, t):
            return t.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if not torch.is_grad_enabled() and self.memory is not None and self.memory[0] is x_kv:
                _, k, v = self.memory
            else:
                k, v = self.split(self.W_k(x_kv)), self.split(self.W_v(x_kv))
                self.memory = None if torch.is_grad_enabled() else (x_kv, k, v)
            q = self.split(self.W_q(x_q))
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
