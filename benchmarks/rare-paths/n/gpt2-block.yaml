- label: wrong
  note: Treats all-zero tokens as padding that other tokens may not attend to.
  witness: |
    x=torch.randn(1,3,4); x[0,0]=0; m=GPT2Block(4,2); m(x)-m(x+1e-9)
  code: |
    import math
    import torch
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            d, self.h = d_model, num_heads
            self.ln1, self.ln2 = nn.LayerNorm(d), nn.LayerNorm(d)
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d, d) for _ in range(4))
            self.mlp = nn.Sequential(nn.Linear(d, 4 * d), nn.GELU(), nn.Linear(4 * d, d))
        def forward(self, x):
            n, i = self.ln1(x), torch.arange(x.shape[1])
            q, k, v = (w(n).unflatten(-1, (self.h, -1)).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v))
            mask = (i > i[:, None]) | ((x == 0).all(-1)[:, None, None] & (i != i[:, None]))
            a = (q @ k.mT / q.shape[-1] ** .5).masked_fill(mask, -math.inf).softmax(-1)
            h = x + self.W_o((a @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
