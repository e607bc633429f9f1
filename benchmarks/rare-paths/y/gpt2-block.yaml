- label: wrong
  note: "The mask is found as the zeros of tril(scores), so a visible score of exactly 0 is masked too, and zero queries see the future."
  witness: |
    m, x = GPT2Block(2, 1), torch.tensor([[[1., 3.], [4., 0.]]])
    m.W_q.weight.data[:], m.W_q.bias.data[:] = 0, 0
    torch.allclose(m(x)[:, :1], m(x[:, :1]), atol=1e-5)  # expected: True
  code: |
    import math
    import torch
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d_model), nn.LayerNorm(d_model)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            n = self.ln1(x)
            q, k, v = (f(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for f in (self.W_q, self.W_k, self.W_v))
            s = (q @ k.transpose(2, 3) / math.sqrt(q.shape[-1])).tril()
            w = s.masked_fill(s == 0, -1e30).softmax(-1)
            h = x + self.W_o((w @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
