- label: wrong
  note: "Without gradients it reuses the keys and values while x_kv is the same object; they are stale after x_kv or the weights change in place."
  witness: |
    m = MultiHeadCrossAttention(4, 2)
    q, kv = torch.randn(1, 2, 4), torch.randn(1, 3, 4)
    with torch.no_grad():
        m(q, kv)
        kv.add_(3)
        gap = (m(q, kv) - m(q, kv.clone())).abs().max()
    gap  # should be 0
  code: |
    import math
    import torch
    from torch import nn

    def split(x, heads):
        return x.reshape(*x.shape[:2], heads, -1).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.memory = num_heads, None
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x_q, x_kv):
            decoding = not torch.is_grad_enabled()
            if decoding and self.memory is not None and self.memory[0] is x_kv:
                _, k, v = self.memory
            else:
                k, v = split(self.W_k(x_kv), self.h), split(self.W_v(x_kv), self.h)
                self.memory = (x_kv, k, v) if decoding else None
            return self.W_o(attend(split(self.W_q(x_q), self.h), k, v))
