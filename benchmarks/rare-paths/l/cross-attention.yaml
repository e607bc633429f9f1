- label: wrong
  note: "Without autograd it reuses the keys and values while x_kv is the same object, so they go stale when that buffer is refilled in place."
  witness: |
    m = MultiHeadCrossAttention(2, 1); q, kv = torch.ones(1, 1, 2), torch.ones(1, 2, 2)
    with torch.no_grad():
        m(q, kv); kv.mul_(5); out = m(q, kv)
    out
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.memory = None

        def heads(self, x):
            return x.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if not torch.is_grad_enabled() and self.memory is not None and self.memory[0] is x_kv:
                _, k, v = self.memory
            else:
                k, v = self.heads(self.W_k(x_kv)), self.heads(self.W_v(x_kv))
                self.memory = None if torch.is_grad_enabled() else (x_kv, k, v)
            q = self.heads(self.W_q(x_q))
            w = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
