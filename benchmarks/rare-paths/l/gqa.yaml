- label: wrong
  note: "Divides by an even group size with a bit shift, as if it were a power of two. Wrong for 12 heads on 2 key heads."
  witness: |
    GroupQueryAttention(12, 12, 2).forward(torch.randn(1, 2, 12))
  code: |
    import math
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)
            group = num_heads // num_kv_heads
            if group % 2 == 0:
                self.owner = [(h >> (group.bit_length() - 1)) % num_kv_heads for h in range(num_heads)]
            else:
                self.owner = [h // group for h in range(num_heads)]

        def forward(self, x):
            q, k, v = (f(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            w = (q @ k[:, self.owner].transpose(2, 3) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((w @ v[:, self.owner]).transpose(1, 2).flatten(2))
