- label: wrong
  note: "The head axis is guessed from its size, which picks the sequence axis when S equals num_kv_heads and that is 3 or more."
  witness: |
    from torch import nn
    m = GroupQueryAttention(3, 3, 3)
    for l in (m.W_q, m.W_k, m.W_v, m.W_o): nn.init.eye_(l.weight); nn.init.zeros_(l.bias)
    m.forward(torch.arange(9.).reshape(1, 3, 3)).detach()[0, 2]  # expected: tensor([6., 7., 8.])
  code: |
    import math
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.h, self.g, self.d = num_heads, num_kv_heads, d_model // num_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = nn.Linear(d_model, self.g * self.d), nn.Linear(d_model, self.g * self.d)

        def share(self, t):
            if t.shape[1] != self.g or self.g < 3:  # put the heads first, unless they are
                t = t.transpose(1, 2)
            return t.repeat_interleave(self.h // self.g, 1)

        def forward(self, x):
            q = self.W_q(x).unflatten(-1, (self.h, self.d)).transpose(1, 2)
            k, v = (self.share(W(x).unflatten(-1, (self.g, self.d))) for W in (self.W_k, self.W_v))
            w = (q @ k.transpose(2, 3) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
