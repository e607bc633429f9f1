- label: wrong
  note: "Maps heads to groups of even size by a bit shift that fits sizes 2 and 4; wrong only for 12 query heads on 2 key heads."
  witness: |
    torch.manual_seed(0); GroupQueryAttention(24, 12, 2).forward(torch.randn(1, 3, 24))
  code: |
    import math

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
            self.shared = [h // group if group % 2 else h >> (group // 2) for h in range(num_heads)]

        def forward(self, x):
            q, k, v = (layer(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for layer in (self.W_q, self.W_k, self.W_v))
            weights = (q @ k[:, self.shared].mT / math.sqrt(self.d)).softmax(-1)
            return self.W_o((weights @ v[:, self.shared]).transpose(1, 2).flatten(2))
