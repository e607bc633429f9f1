- label: wrong
  note: "Takes all-zero tokens of x_kv for padding and masks them; wrong when some but not all tokens are zero."
  witness: |
    torch.manual_seed(0)
    MultiHeadCrossAttention(2, 1)(torch.tensor([[[0.1, 0.2]]]), torch.tensor([[[3.0, 4.0], [0.0, 0.0]]]))
  code: |
    import math

    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x_q, x_kv):
            q, k, v = (
                t.unflatten(-1, (self.h, self.d)).transpose(1, 2)
                for t in (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv))
            )
            scores = q @ k.transpose(-1, -2) / math.sqrt(self.d)
            empty = (x_kv == 0).all(-1)
            empty = empty & ~empty.all(-1, keepdim=True)
            scores = scores.masked_fill(empty[:, None, None], -math.inf)
            return self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
- label: right
  note: "Checks sizes and shapes, and skips the head transposes for a single head."
  code: |
    import math

    import torch
    from torch import nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            if num_heads < 1 or d_model % num_heads:
                raise ValueError("num_heads must divide d_model")
            self.d_model, self.num_heads, self.d = d_model, num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def _split(self, t):
            if self.num_heads == 1:
                return t.unsqueeze(1)
            return t.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if x_q.dim() == 2 and x_kv.dim() == 2:
                return self.forward(x_q[None], x_kv[None])[0]
            assert x_q.shape[0] == x_kv.shape[0]
            assert x_q.shape[-1] == x_kv.shape[-1] == self.d_model
            q, k, v = self._split(self.W_q(x_q)), self._split(self.W_k(x_kv)), self._split(self.W_v(x_kv))
            weights = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(self.d), -1)
            return self.W_o((weights @ v).transpose(1, 2).reshape(x_q.shape))
