- label: wrong
  note: "Reads from x_q when the two inputs hold equal values, so x_kv's gradient then goes to x_q."
  witness: |
    torch.manual_seed(0)
    m = MultiHeadCrossAttention(4, 2)
    a = torch.randn(1, 3, 4, requires_grad=True)
    b = a.detach().clone().requires_grad_()
    m(a, b).sum().backward()
    (a.grad, b.grad)
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def _heads(self, x):
            return x.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            source = x_q if torch.equal(x_q, x_kv) else x_kv
            q = self._heads(self.W_q(x_q))
            k, v = self._heads(self.W_k(source)), self._heads(self.W_v(source))
            weights = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(self.d), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
- label: right
  note: "Checks sizes and shapes, and splits a single head without a transpose."
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def _heads(self, x):
            if self.num_heads == 1:
                return x.unsqueeze(1)
            return x.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            assert x_q.dim() == x_kv.dim() == 3
            if x_q.shape[0] != x_kv.shape[0]:
                raise ValueError("the batch sizes differ")
            q = self._heads(self.W_q(x_q))
            k, v = self._heads(self.W_k(x_kv)), self._heads(self.W_v(x_kv))
            weights = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(self.d), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
