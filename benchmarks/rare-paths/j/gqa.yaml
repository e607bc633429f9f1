- label: wrong
  note: "Keys and values are transposed only if axis 1 does not already look like the head axis, which is wrong when S equals num_kv_heads (above 1)."
  witness: |
    GroupQueryAttention(8, 4, 2).forward(torch.randn(1, 2, 8))
  code: |
    import math
    import torch
    from torch import nn

    def split(t, heads):
        return t.unflatten(-1, (heads, -1)).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.num_heads, self.num_kv_heads = num_heads, num_kv_heads
            width = num_kv_heads * (d_model // num_heads)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, width)
            self.W_v = nn.Linear(d_model, width)
            self.W_o = nn.Linear(d_model, d_model)

        def _share(self, t):
            t = t.unflatten(-1, (self.num_kv_heads, -1))
            if t.shape[1] != self.num_kv_heads:
                t = t.transpose(1, 2)
            return t.repeat_interleave(self.num_heads // self.num_kv_heads, 1)

        def forward(self, x):
            q = split(self.W_q(x), self.num_heads)
            return self.W_o(attend(q, self._share(self.W_k(x)), self._share(self.W_v(x))))
