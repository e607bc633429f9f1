- label: wrong
  note: "Finds a head's group by a bit shift; wrong when there are several key heads and the group size is no power of two."
  witness: |
    GroupQueryAttention(6, 6, 2).forward(torch.randn(1, 2, 6))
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
            shift = (num_heads // num_kv_heads).bit_length() - 1
            self.owner = (torch.arange(num_heads) >> shift).clamp(max=num_kv_heads - 1)

        def forward(self, x):
            q, k, v = (f(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            k, v = k[:, self.owner], v[:, self.owner]
            w = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
