- label: wrong
  note: "In eval mode the fused K/V weight is built once, and is stale after new weights are loaded."
  witness: |
    m=GroupQueryAttention(2,2,1).eval(); x=torch.ones(1,2,2); a=m(x); m.W_v.bias.data.add_(5); torch.equal(a,m(x))  # expected: False
  code: |
    import math
    import torch
    from torch import nn
    import torch.nn.functional as F
    def attend(q, k, v, hide=None):
        s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hide is not None:
            s = s.masked_fill(hide, -math.inf)
        return (s.softmax(-1) @ v).transpose(1, 2).flatten(2)
    def split(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.g, self.fused = d_model // num_heads, num_heads // num_kv_heads, None
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, n) for n in (d_model, num_kv_heads * self.d, num_kv_heads * self.d, d_model))
        def forward(self, x):
            if self.training or self.fused is None:
                self.fused = torch.cat([self.W_k.weight, self.W_v.weight]), torch.cat([self.W_k.bias, self.W_v.bias])
            k, v = (split(t, self.d).repeat_interleave(self.g, 1) for t in F.linear(x, *self.fused).chunk(2, -1))
            return self.W_o(attend(split(self.W_q(x), self.d), k, v))
