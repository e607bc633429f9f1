- label: wrong
  note: "When the two inputs hold equal values it does self-attention on x_q alone, so the gradient of x_kv goes to x_q."
  witness: |
    import torch
    model = MultiHeadCrossAttention(1, 1)
    for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
        torch.nn.init.eye_(layer.weight); torch.nn.init.zeros_(layer.bias)
    a, b = torch.ones(1, 1, 1, requires_grad=True), torch.ones(1, 1, 1, requires_grad=True)
    model(a, b).sum().backward()
    a.grad.item()  # right: 0.0
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x_q, x_kv):
            if torch.equal(x_q, x_kv):
                weight = torch.cat([self.W_q.weight, self.W_k.weight, self.W_v.weight])
                bias = torch.cat([self.W_q.bias, self.W_k.bias, self.W_v.bias])
                parts = F.linear(x_q, weight, bias).chunk(3, -1)
            else:
                parts = self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in parts)
            w = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1]), -1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
