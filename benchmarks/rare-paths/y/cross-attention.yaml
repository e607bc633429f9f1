- label: wrong
  note: "Tokens of x_kv that are all zeros are taken for padding and masked."
  witness: |
    m = MultiHeadCrossAttention(1, 1)
    for layer in (m.W_q, m.W_k, m.W_v, m.W_o):
        layer.weight.data[:], layer.bias.data[:] = 1, 0
    m(torch.zeros(1, 1, 1), torch.tensor([[[4.], [0.]]]))  # expected: [[[2]]]
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x_q, x_kv):
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)))
            s = q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])
            s = s.masked_fill((x_kv == 0).all(-1)[:, None, None], -1e30)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
