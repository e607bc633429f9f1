- label: wrong
  note: "Uses x_q for both inputs when they hold equal values; x_kv then gets no gradient and x_q gets too much."
  witness: |
    torch.manual_seed(0)
    model = MultiHeadCrossAttention(4, 2)
    x_q = torch.randn(1, 3, 4, requires_grad=True)
    x_kv = x_q.detach().clone().requires_grad_()
    model(x_q, x_kv).sum().backward()
    (x_q.grad, x_kv.grad)
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def _split(self, t):
            return t.unflatten(-1, (self.num_heads, -1)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if torch.equal(x_q, x_kv):
                x_kv = x_q
            q, k, v = self._split(self.W_q(x_q)), self._split(self.W_k(x_kv)), self._split(self.W_v(x_kv))
            scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
