- label: wrong
  note: "The softmax is shifted only when some score is large and positive, so a row of very negative scores underflows to no weight."
  witness: |
    m = GroupQueryAttention(1, 1, 1)
    for l, w in zip((m.W_q, m.W_k, m.W_v, m.W_o), (1, -1, 1, 1)): l.weight.data.fill_(w); l.bias.data.zero_()
    m.forward(torch.tensor([[[11.], [12.]]])).detach()  # expected: tensor([[[11.0000], [11.0000]]])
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

        def split(self, x):
            return x.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            k, v = (self.split(W(x)).repeat_interleave(self.group, 1) for W in (self.W_k, self.W_v))
            s = self.split(self.W_q(x)) @ k.transpose(-1, -2) / math.sqrt(self.d)
            if s.max() > 20:
                s = s - s.amax(-1, keepdim=True).detach()
            e = s.exp()
            w = e / e.sum(-1, keepdim=True).clamp(min=1e-30)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
