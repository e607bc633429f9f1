- label: wrong
  note: "When Q and K hold the same values it assumes self-attention and makes the values from Q too, ignoring a different V."
  witness: |
    import torch
    from torch import nn
    model = MultiHeadAttention(2, 1)
    for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
        nn.init.eye_(layer.weight), nn.init.zeros_(layer.bias)
    model.forward(torch.eye(2)[None], torch.eye(2)[None], torch.full((1, 2, 2), 5.0)).detach()  # right: tensor([[[5., 5.], [5., 5.]]])
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads, self.d = num_heads, d_model // num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def heads(self, t):
            return t.unflatten(-1, (self.num_heads, self.d)).transpose(1, 2)

        def forward(self, Q, K, V):
            if torch.equal(Q, K):  # self-attention
                q, k, v = (self.heads(layer(Q)) for layer in (self.W_q, self.W_k, self.W_v))
            else:
                q, k, v = self.heads(self.W_q(Q)), self.heads(self.W_k(K)), self.heads(self.W_v(V))
            weights = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
