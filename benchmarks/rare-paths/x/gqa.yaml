- label: wrong
  note: "It looks at the sequence axis to see whether keys need repeating, so it raises when S equals num_heads and 1 < num_kv_heads < num_heads."
  witness: |
    GroupQueryAttention(4, 4, 2).forward(torch.ones(1, 4, 4)).shape  # expected: torch.Size([1, 4, 4])
  code: |
    import math
    from torch import nn


    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.h, self.group, self.d = num_heads, num_heads // num_kv_heads, d_model // num_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)

        def forward(self, x):
            q, k, v = (f(x).unflatten(-1, (-1, self.d)) for f in (self.W_q, self.W_k, self.W_v))
            if k.shape[1] != self.h:
                k, v = k.repeat_interleave(self.group, 2), v.repeat_interleave(self.group, 2)
            q, k, v = (t.transpose(1, 2) for t in (q, k, v))
            w = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
