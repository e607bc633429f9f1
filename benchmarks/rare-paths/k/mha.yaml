- label: right
  note: "Packed projection when Q is K is V, one-head path, in-place softmax without gradients."
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            assert d_model % num_heads == 0
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def _mix(self, q, k, v):
            s = q * k.transpose(-1, -2) if self.d == 1 else q @ k.transpose(-1, -2) * self.d ** -0.5
            if s.requires_grad:
                return s.softmax(-1) @ v
            s.sub_(s.amax(-1, keepdim=True)).exp_()
            return s.div_(s.sum(-1, keepdim=True)) @ v

        def forward(self, Q, K, V):
            assert K.shape[1] == V.shape[1]
            layers = (self.W_q, self.W_k, self.W_v)
            if Q is K and K is V:
                q, k, v = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers])).chunk(3, -1)
            else:
                q, k, v = (l(t) for l, t in zip(layers, (Q, K, V)))
            if self.h == 1:
                return self.W_o(self._mix(q, k, v))
            y = self._mix(*(t.unflatten(-1, (self.h, self.d)).transpose(1, 2) for t in (q, k, v)))
            return self.W_o(y.transpose(1, 2).flatten(2))
