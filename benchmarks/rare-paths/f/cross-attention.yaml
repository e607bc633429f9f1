- label: wrong
  note: "Masks all-zero tokens of x_kv as padding; wrong when such a token stands among others."
  witness: |
    torch.manual_seed(0); MultiHeadCrossAttention(4, 2)(torch.randn(1, 2, 4), torch.tensor([[[1.0, 2.0, -3.0, 4.0], [0.0, 0.0, 0.0, 0.0]]]))
  code: |
    import math

    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def split(self, x):
            return x.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            q, k, v = self.split(self.W_q(x_q)), self.split(self.W_k(x_kv)), self.split(self.W_v(x_kv))
            scores = q @ k.mT / math.sqrt(q.shape[-1])
            empty = (x_kv == 0).all(-1)
            empty = empty & ~empty.all(-1, keepdim=True)
            scores = scores.masked_fill(empty[:, None, None], -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
