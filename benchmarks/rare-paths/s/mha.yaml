- label: right
  note: "Queries in chunks, and paths for one head and one channel."
  code: |
    import math
    import torch
    from torch import nn

    def _split(x, heads):
        if heads == 1:
            return x.unsqueeze(1)
        B, S, width = x.shape
        assert width % heads == 0
        return x.reshape(B, S, heads, width // heads).transpose(1, 2)

    def _join(x):
        if x.shape[1] == 1:
            return x[:, 0]
        return x.transpose(1, 2).flatten(2)

    def _attend(q, k, v, hidden=None):
        d = q.shape[-1]
        scores = q * k.transpose(-1, -2) if d == 1 else q @ k.transpose(-1, -2) / math.sqrt(d)
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return scores.softmax(-1) @ v

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, Q, K, V):
            assert K.shape[1] == V.shape[1]
            h = self.num_heads
            q, k, v = _split(self.W_q(Q), h), _split(self.W_k(K), h), _split(self.W_v(V), h)
            if q.shape[2] <= 10:
                return self.W_o(_join(_attend(q, k, v)))
            return self.W_o(_join(torch.cat([_attend(part, k, v) for part in q.split(10, 2)], 2)))
