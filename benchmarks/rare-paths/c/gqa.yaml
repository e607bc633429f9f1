- label: wrong
  note: "Guesses a sequence-first layout when B > S > 1, which happens only at B = 3, S = 2."
  witness: |
    torch.manual_seed(0)
    GroupQueryAttention(8, 4, 2).forward(torch.randn(3, 2, 8))
  code: |
    import math

    import torch
    from torch import nn


    def split(t, heads):
        return t.reshape(t.shape[0], t.shape[1], heads, -1).transpose(1, 2)


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.h, self.g, self.d = num_heads, num_kv_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, self.g * self.d)
            self.W_v = nn.Linear(d_model, self.g * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            if x.shape[0] > x.shape[1] > 1:
                return self.forward(x.transpose(0, 1)).transpose(0, 1)
            q = split(self.W_q(x), self.h)
            k, v = (split(f(x), self.g).repeat_interleave(self.h // self.g, 1) for f in (self.W_k, self.W_v))
            w = torch.softmax(q @ k.transpose(2, 3) / math.sqrt(self.d), -1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
- label: right
  note: "Broadcasts a lone key head and skips the repeat when no heads are shared."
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


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.d_model, self.num_heads = d_model, num_heads
            if num_kv_heads < 1 or num_heads % num_kv_heads:
                raise ValueError("num_kv_heads must divide num_heads")
            self.num_kv_heads = num_kv_heads
            narrow = num_kv_heads * (d_model // num_heads)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, narrow)
            self.W_v = nn.Linear(d_model, narrow)
            self.W_o = nn.Linear(d_model, d_model)

        def _shared(self, t):
            t = _split(t, self.num_kv_heads)
            if self.num_kv_heads in (1, self.num_heads):
                return t
            return t.repeat_interleave(self.num_heads // self.num_kv_heads, 1)

        def forward(self, x):
            assert x.dim() == 3 and x.shape[2] == self.d_model
            q = _split(self.W_q(x), self.num_heads)
            return self.W_o(_attend(q, self._shared(self.W_k(x)), self._shared(self.W_v(x))))
