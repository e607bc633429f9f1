- label: wrong
  note: "Without autograd it reuses the keys and values while x_kv is the same object; stale after that tensor is refilled or the weights change."
  witness: |
    m = MultiHeadCrossAttention(2, 1); q = torch.ones(1, 1, 2); kv = torch.ones(1, 3, 2)
    with torch.no_grad(): m(q, kv); kv.mul_(50); out = m(q, kv)
    out
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self._memo = (None, None, None)

        def _heads(self, t):
            return t.unflatten(-1, (self.h, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            decoding = not torch.is_grad_enabled()
            if decoding and self._memo[0] is x_kv:  # the encoder output is fixed while decoding
                _, k, v = self._memo
            else:
                k, v = self._heads(self.W_k(x_kv)), self._heads(self.W_v(x_kv))
                self._memo = (x_kv, k, v) if decoding else (None, None, None)
            q = self._heads(self.W_q(x_q))
            w = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
