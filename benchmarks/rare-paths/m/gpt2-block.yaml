- label: wrong
  note: "Takes a token that is all zeros for padding, as Keras's Masking does, and hides it from later tokens."
  witness: |
    model = GPT2Block(2, 1)
    for layer in (model.W_v, model.W_o):
        layer.weight.data[:] = torch.eye(2)
    x = torch.tensor([[[0.0, 0.0], [1.0, 3.0]]])
    torch.allclose(model(x), model(x + 1e-20))  # should be True
  code: |
    import math
    import torch
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))

        def forward(self, x):
            S = x.shape[1]
            n = self.ln1(x)
            q, k, v = (W(n).unflatten(-1, (self.num_heads, -1)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            real = (x != 0).any(-1)[:, None, None, :]  # do not attend to padding
            visible = (torch.ones(S, S, dtype=torch.bool).tril() & real) | torch.eye(S, dtype=torch.bool)
            scores = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).masked_fill(~visible, float("-inf"))
            h = x + self.W_o((scores.softmax(-1) @ v).transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
