- label: wrong
  note: "When Q and K are the same tensor it assumes self-attention, and makes the values from Q too, ignoring a different V."
  witness: |
    model = MultiHeadAttention(2, 1)
    x = torch.ones(1, 2, 2)
    torch.allclose(model.forward(x, x, 9 * x), model.forward(x, x.clone(), 9 * x))  # should be True
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            layers = (self.W_q, self.W_k, self.W_v)
            if Q is K:  # self-attention: one packed projection
                weight = torch.cat([layer.weight for layer in layers])
                bias = torch.cat([layer.bias for layer in layers])
                parts = F.linear(Q, weight, bias).chunk(3, -1)
            else:
                parts = [layer(t) for layer, t in zip(layers, (Q, K, V))]
            q, k, v = (t.unflatten(-1, (self.num_heads, -1)).transpose(1, 2) for t in parts)
            weights = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
