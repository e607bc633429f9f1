- label: wrong
  note: Masks tokens of all zeros as padding when heads are wider than one channel.
  witness: |
    import torch
    m = GroupQueryAttention(2, 1, 1)
    for layer in (m.W_q, m.W_k, m.W_v, m.W_o):
        nn.init.eye_(layer.weight)
        nn.init.zeros_(layer.bias)
    m.forward(torch.tensor([[[1., 1.], [0., 0.]]]))  # expected: tensor([[[0.8044, 0.8044], [0.5000, 0.5000]]])
  code: |
    import math
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.group = d_model // num_heads, num_heads // num_kv_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = (nn.Linear(d_model, num_kv_heads * self.d) for _ in range(2))
        def forward(self, x):
            q, k, v = (f(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            k, v = k.repeat_interleave(self.group, 1), v.repeat_interleave(self.group, 1)
            s = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            if self.d > 1:
                s = s.masked_fill((x == 0).all(-1)[:, None, None], -1e30)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
