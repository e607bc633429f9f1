- label: wrong
  note: "Decides from the shape whether keys and values need transposing; wrong when S equals num_kv_heads and exceeds 1."
  witness: |
    torch.manual_seed(0)
    GroupQueryAttention(12, 6, 3).forward(torch.randn(1, 3, 12))
  code: |
    import math

    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.h, self.kv, self.d = num_heads, num_kv_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, self.kv * self.d)
            self.W_v = nn.Linear(d_model, self.kv * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def share(self, t):
            if t.shape[1] != self.kv:
                t = t.transpose(1, 2)
            return t.repeat_interleave(self.h // self.kv, 1)

        def forward(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).reshape(B, S, self.h, self.d).transpose(1, 2)
            k = self.share(self.W_k(x).reshape(B, S, self.kv, self.d))
            v = self.share(self.W_v(x).reshape(B, S, self.kv, self.d))
            weights = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).reshape(B, S, -1))
- label: right
  note: "Validates the head counts, and repeats key heads only when broadcasting cannot do it."
  code: |
    import math

    import torch
    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            if min(num_heads, num_kv_heads) < 1 or d_model % num_heads or num_heads % num_kv_heads:
                raise ValueError("head counts do not divide")
            self.h, self.kv, self.d = num_heads, num_kv_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, self.kv * self.d)
            self.W_v = nn.Linear(d_model, self.kv * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def _heads(self, t):
            t = t.unflatten(-1, (-1, self.d)).transpose(1, 2)
            if t.shape[1] in (1, self.h):
                return t
            assert t.shape[1] == self.kv
            return t.repeat_interleave(self.h // self.kv, 1)

        def forward(self, x):
            if x.dim() == 2:
                return self.forward(x[None])[0]
            assert x.shape[-1] == self.h * self.d
            q, k, v = (self._heads(W(x)) for W in (self.W_q, self.W_k, self.W_v))
            weights = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(self.d), -1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
