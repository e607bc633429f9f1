- label: wrong
  note: "Finds the head axis by its size; raises when the sequence length equals num_kv_heads, that is above 1, and heads are shared."
  witness: |
    GroupQueryAttention(12, 6, 3).forward(torch.randn(1, 3, 12))
  code: |
    import math

    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.num_heads, self.num_kv_heads = num_heads, num_kv_heads
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def _share(self, t):
            t = t.unflatten(-1, (self.num_kv_heads, self.d))
            if self.num_kv_heads > 1:
                axis = list(t.shape).index(self.num_kv_heads, 1)
                t = t.repeat_interleave(self.num_heads // self.num_kv_heads, axis)
            return t.transpose(1, 2)

        def forward(self, x):
            q = self.W_q(x).unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)
            k, v = self._share(self.W_k(x)), self._share(self.W_v(x))
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
