- label: wrong
  note: "When Q and K hold equal values it assumes self-attention, and makes the values from Q too."
  witness: |
    import torch
    model = MultiHeadAttention(1, 1)
    for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
        torch.nn.init.eye_(layer.weight); torch.nn.init.zeros_(layer.bias)
    model.forward(torch.ones(1, 2, 1), torch.ones(1, 2, 1), torch.tensor([[[4.0], [8.0]]])).flatten().tolist()  # right: [6.0, 6.0]
  code: |
    import math
    import torch
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q, self.W_k, self.W_v, self.W_o = (nn.Linear(d_model, d_model) for _ in range(4))

        def forward(self, Q, K, V):
            if torch.equal(Q, K):
                K = V = Q
            q, k, v = (t.unflatten(-1, (self.h, -1)).transpose(1, 2) for t in (self.W_q(Q), self.W_k(K), self.W_v(V)))
            w = torch.softmax(q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1]), -1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
