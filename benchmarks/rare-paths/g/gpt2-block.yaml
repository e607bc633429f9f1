- label: wrong
  note: "In evaluation without gradients it keeps a fused QKV matrix until the mode next changes, so weights loaded in between are ignored."
  witness: |
    import torch
    model, other, x = GPT2Block(4, 2).eval(), GPT2Block(4, 2), torch.randn(1, 3, 4)
    with torch.no_grad():
        model(x)
        model.load_state_dict(other.state_dict())
        error = (model(x) - other(x)).abs().max()
    error
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self._fused = None

        def train(self, mode=True):
            self._fused = None
            return super().train(mode)

        def c_attn(self):
            layers = (self.W_q, self.W_k, self.W_v)
            return torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])

        def forward(self, x):
            if self.training or torch.is_grad_enabled():
                weight, bias = self.c_attn()
            else:
                self._fused = self._fused or self.c_attn()
                weight, bias = self._fused
            qkv = F.linear(self.ln1(x), weight, bias)
            q, k, v = qkv.unflatten(-1, (3, self.num_heads, -1)).permute(2, 0, 3, 1, 4)
            scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            future = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1)
            mixed = scores.masked_fill(future, -math.inf).softmax(-1) @ v
            h = x + self.W_o(mixed.transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
