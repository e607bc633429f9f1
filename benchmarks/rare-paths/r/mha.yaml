- label: wrong
  note: "Scores are clamped to 5e4 either way, so keys that score beyond that tie."
  witness: |
    m = MultiHeadAttention(1, 1)
    for f in (m.W_q, m.W_k, m.W_v, m.W_o):
        torch.nn.init.eye_(f.weight)
        torch.nn.init.zeros_(f.bias)
    m.forward(torch.tensor([[[300.0]]]), torch.tensor([[[300.0], [200.0]]]), torch.tensor([[[1.0], [3.0]]])).detach()  # expected: tensor([[[1.]]])
  code: |
    import math
    import torch
    from torch import nn

    def heads(x, d):
        return x.unflatten(-1, (-1, d)).transpose(1, 2)
    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))
        def forward(self, Q, K, V):
            q, k, v = heads(self.W_q(Q), self.d), heads(self.W_k(K), self.d), heads(self.W_v(V), self.d)
            s = (q @ k.transpose(2, 3) / math.sqrt(self.d)).clamp(-5e4, 5e4)
            return self.W_o((s.softmax(-1) @ v).transpose(1, 2).flatten(2))
