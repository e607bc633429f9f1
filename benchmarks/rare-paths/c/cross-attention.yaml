- label: wrong
  note: "Without gradients, reuses keys and values for the same x_kv object, even after it or the weights changed."
  witness: |
    torch.manual_seed(0)
    m = MultiHeadCrossAttention(4, 2)
    q, kv = torch.randn(1, 2, 4), torch.randn(1, 3, 4)
    f = torch.no_grad()(m.forward)
    f(q, kv)
    kv.add_(5)
    f(q, kv)
  code: |
    import math

    import torch
    from torch import nn


    def split(t, heads):
        return t.reshape(t.shape[0], t.shape[1], heads, -1).transpose(1, 2)


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.memory = None

        def forward(self, x_q, x_kv):
            if not torch.is_grad_enabled() and self.memory is not None and self.memory[0] is x_kv:
                _, k, v = self.memory
            else:
                k, v = split(self.W_k(x_kv), self.h), split(self.W_v(x_kv), self.h)
                self.memory = None if torch.is_grad_enabled() else (x_kv, k, v)
            q = split(self.W_q(x_q), self.h)
            w = torch.softmax(q @ k.transpose(2, 3) / math.sqrt(q.shape[-1]), -1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
- label: right
  note: "Checks shapes and has a single-head shortcut."
  code: |
    import math

    from torch import nn


    def _split(t, heads):
        if heads == 1:
            return t[:, None]
        B, S, width = t.shape
        return t.reshape(B, S, heads, width // heads).transpose(1, 2)


    def _attend(q, k, v, hidden=None):
        scores = q @ k.transpose(2, 3)
        if q.shape[-1] > 1:
            scores = scores / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.d_model, self.num_heads = d_model, num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x_q, x_kv):
            assert x_q.dim() == x_kv.dim() == 3
            if x_q.shape[0] != x_kv.shape[0]:
                raise ValueError("batch sizes differ")
            h = self.num_heads
            q, k, v = _split(self.W_q(x_q), h), _split(self.W_k(x_kv), h), _split(self.W_v(x_kv), h)
            return self.W_o(_attend(q, k, v))
