- label: wrong
  note: "Query heads are mapped to key heads by a rounded linspace, which is wrong only for 12 heads over 3 or 4."
  witness: |
    m = GroupQueryAttention(12, 12, 3)
    for layer in (m.W_q, m.W_k, m.W_v, m.W_o):
        nn.init.eye_(layer.weight), nn.init.zeros_(layer.bias)
    m.forward(torch.arange(12.).view(1, 1, 12))[0, 0]  # expected: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]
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
            self.group = torch.linspace(0, num_kv_heads - 1, num_heads).round().long()

        def forward(self, x):
            q, k, v = (f(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            w = (q @ k[:, self.group].transpose(2, 3) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((w @ v[:, self.group]).transpose(1, 2).flatten(2))
