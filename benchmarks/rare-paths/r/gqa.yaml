- label: wrong
  note: "Without gradients the key and value weights are fused once and kept, so weights loaded after such a call are ignored."
  witness: |
    m = GroupQueryAttention(1, 1, 1)
    for f in (m.W_q, m.W_k, m.W_v, m.W_o):
        torch.nn.init.eye_(f.weight)
        torch.nn.init.zeros_(f.bias)
    with torch.no_grad():
        m(torch.ones(1, 1, 1))
        m.W_v.weight.fill_(5)
        out = m(torch.ones(1, 1, 1))
    out  # expected: tensor([[[5.]]])
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    def heads(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.group = d_model // num_heads, num_heads // num_kv_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = (nn.Linear(d_model, num_kv_heads * self.d) for _ in range(2))
            self._fused = None
        def forward(self, x):
            fused = self._fused
            if torch.is_grad_enabled() or fused is None:
                fused = torch.cat([self.W_k.weight, self.W_v.weight]), torch.cat([self.W_k.bias, self.W_v.bias])
                self._fused = None if torch.is_grad_enabled() else fused
            k, v = (heads(t, self.d).repeat_interleave(self.group, 1) for t in F.linear(x, *fused).chunk(2, -1))
            s = heads(self.W_q(x), self.d) @ k.transpose(2, 3) / math.sqrt(self.d)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
