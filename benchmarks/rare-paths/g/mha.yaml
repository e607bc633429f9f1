- label: wrong
  note: "Takes equal Q and K to mean self-attention, and makes the values from Q too, ignoring V."
  witness: |
    import torch
    x = torch.randn(1, 2, 4)
    MultiHeadAttention(4, 2).forward(x, x.clone(), torch.zeros(1, 2, 4))
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            layers = (self.W_q, self.W_k, self.W_v)
            if torch.equal(Q, K):
                # self-attention: one packed projection
                packed = F.linear(Q, torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers]))
                parts = packed.chunk(3, -1)
            else:
                parts = [layer(x) for layer, x in zip(layers, (Q, K, V))]
            q, k, v = (x.unflatten(-1, (-1, self.d)).transpose(1, 2) for x in parts)
            weights = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
