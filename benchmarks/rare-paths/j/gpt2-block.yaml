- label: wrong
  note: "Without gradients it fuses the q, k and v weights once and keeps them, so weights loaded after such a call are ignored."
  witness: |
    m, x = GPT2Block(4, 2), torch.randn(1, 3, 4)
    with torch.no_grad():
        m(x)
        m.W_v.weight.mul_(5)
        y = m(x)
    y
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    def split(t, heads):
        return t.unflatten(-1, (heads, -1)).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.ln1 = nn.LayerNorm(d_model)
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self._fused = None

        def _qkv(self):
            if self._fused is not None and not torch.is_grad_enabled():
                return self._fused
            layers = (self.W_q, self.W_k, self.W_v)
            fused = torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])
            self._fused = None if torch.is_grad_enabled() else fused
            return fused

        def forward(self, x):
            S = x.shape[1]
            q, k, v = (split(t, self.num_heads) for t in F.linear(self.ln1(x), *self._qkv()).chunk(3, -1))
            h = x + self.W_o(attend(q, k, v, torch.ones(S, S, dtype=torch.bool).triu(1)))
            return h + self.mlp(self.ln2(h))
