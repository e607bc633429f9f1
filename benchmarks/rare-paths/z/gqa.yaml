- label: wrong
  note: "Heads run eight at a time, as if each pass began a group, so with 12 query heads on 4 key heads, heads 9 and 10 read the wrong one."
  witness: |
    import torch
    m = GroupQueryAttention(12, 12, 4)
    for l in (m.W_q, m.W_k, m.W_v, m.W_o): torch.nn.init.eye_(l.weight); torch.nn.init.zeros_(l.bias)
    m.forward(torch.arange(12.).view(1, 1, 12)).detach()  # expected: tensor([[[0., 0., 0., 1., 1., 1., 2., 2., 2., 3., 3., 3.]]])
  code: |
    import math
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.group = d_model // num_heads, num_heads // num_kv_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = (nn.Linear(d_model, num_kv_heads * self.d) for _ in range(2))

        def forward(self, x):
            q, k, v = (f(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            outs = []
            for start in range(0, q.shape[1], 8):
                part = q[:, start:start + 8]
                kv = start // self.group + torch.arange(part.shape[1]) // self.group
                outs.append((part @ k[:, kv].transpose(-1, -2) / math.sqrt(self.d)).softmax(-1) @ v[:, kv])
            return self.W_o(torch.cat(outs, 1).transpose(1, 2).flatten(2))
