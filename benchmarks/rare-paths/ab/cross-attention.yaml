- label: wrong
  note: "When the two inputs hold equal values it takes a fused self-attention path on x_q alone, so x_kv's gradient goes to x_q."
  witness: |
    import torch
    from torch import nn
    model = MultiHeadCrossAttention(2, 1)
    for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
        nn.init.eye_(layer.weight), nn.init.zeros_(layer.bias)
    x_q = torch.eye(2)[None].clone().requires_grad_()
    x_kv = torch.eye(2)[None].clone().requires_grad_()
    model(x_q, x_kv).sum().backward()
    x_kv.grad  # right: tensor([[[1., 1.], [1., 1.]]])
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def heads(self, t):
            return t.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if torch.equal(x_q, x_kv):  # self-attention: one product does all three
                layers = (self.W_q, self.W_k, self.W_v)
                weight, bias = torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])
                q, k, v = F.linear(x_q, weight, bias).chunk(3, -1)
            else:
                q, k, v = self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)
            q, k, v = self.heads(q), self.heads(k), self.heads(v)
            weights = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
