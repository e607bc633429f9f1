- label: right
  note: "Paths for one head, one channel and one key outside autograd."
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

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            assert d_model % num_heads == 0
            self.num_heads = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, x_q, x_kv):
            v = self.W_v(x_kv)
            if x_kv.shape[1] == 1 and not torch.is_grad_enabled():
                return self.W_o(v).repeat(1, x_q.shape[1], 1)
            h = self.num_heads
            return self.W_o(_join(_attend(_split(self.W_q(x_q), h), _split(self.W_k(x_kv), h), _split(v, h))))
