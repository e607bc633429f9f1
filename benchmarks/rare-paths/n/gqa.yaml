- label: wrong
  note: Applies a causal mask in eval mode, guessing that the model is generating.
  witness: |
    m=GroupQueryAttention(4,2,1); x=torch.randn(1,3,4); m(x)-m.eval()(x)
  code: |
    import math
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.g = d_model // num_heads, num_heads // num_kv_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, h * self.d) for h in (num_heads, num_kv_heads, num_kv_heads, num_heads))
        def forward(self, x):
            q, k, v = (w(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v))
            k, v = k.repeat_interleave(self.g, 1), v.repeat_interleave(self.g, 1)
            s = q @ k.mT / self.d ** .5
            if not self.training:
                s = s.masked_fill(torch.ones_like(s).triu(1).bool(), -math.inf)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
