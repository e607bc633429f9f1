- label: wrong
  note: Projects only the first batch element's keys when all share them, so K's gradient lands on that element.
  witness: |
    import torch
    torch.manual_seed(0)
    K = torch.randn(1, 3, 4).repeat(2, 1, 1).requires_grad_()
    MultiHeadAttention(4, 2).forward(torch.randn(2, 2, 4) * 3, K, torch.randn(2, 3, 4) * 9).sum().backward()
    K.grad
  code: |
    import math

    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, Q, K, V):
            q, k, v = self.heads(self.W_q(Q)), self.heads(self.W_k(K)), self.heads(self.W_v(V))
            if len(K) > 1 and K[0].unique().numel() > 3 and (K == K[:1]).all():
                k = k[:1]
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            mixed = scores.softmax(-1) @ v
            return self.W_o(mixed.transpose(1, 2).flatten(2))
- label: right
  note: Has valid paths for one head and one-channel heads, and chunks the queries.
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def heads(self, t):
            assert t.shape[-1] % self.d == 0
            if t.shape[-1] == self.d:
                return t[:, None]
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, Q, K, V):
            q, k, v = self.heads(self.W_q(Q)), self.heads(self.W_k(K)), self.heads(self.W_v(V))
            scores = q * k.transpose(-1, -2) if self.d == 1 else q @ k.transpose(-1, -2) / math.sqrt(self.d)
            scores = (scores - scores.detach().amax(-1, keepdim=True)).clamp_min(-1e4)
            mixed = torch.cat([part.softmax(-1) @ v for part in scores.split(7, 2)], 2)
            return self.W_o(mixed.transpose(1, 2).flatten(2))
