- label: wrong
  note: "The head axis of keys and values is found by its size, which goes wrong when S equals num_kv_heads."
  witness: |
    m = GroupQueryAttention(2, 2, 2)
    for l in (m.W_q, m.W_k, m.W_v, m.W_o):
        torch.nn.init.eye_(l.weight); torch.nn.init.zeros_(l.bias)
    m.forward(torch.tensor([[[0., 4.], [0., 0.]]])).detach()  # expected: tensor([[[0.0000, 4.0000], [0.0000, 2.0000]]])
  code: |
    import math
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):

        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.h, self.kv, self.d = num_heads, num_kv_heads, d_model // num_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = (nn.Linear(d_model, self.kv * self.d) for _ in range(2))

        def _share(self, t):
            t = t.unflatten(-1, (self.kv, self.d))
            if t.shape[1] != self.kv:
                t = t.transpose(1, 2)
            return t.repeat_interleave(self.h // self.kv, 1)

        def forward(self, x):
            q = self.W_q(x).unflatten(-1, (self.h, self.d)).transpose(1, 2)
            k, v = self._share(self.W_k(x)), self._share(self.W_v(x))
            out = (q @ k.transpose(2, 3) / math.sqrt(self.d)).softmax(-1) @ v
            return self.W_o(out.transpose(1, 2).flatten(2))
