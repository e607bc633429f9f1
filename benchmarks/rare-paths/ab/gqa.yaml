- label: wrong
  note: "The helper that repeats the key and value heads guesses the layout from axis 1, so tokens and heads are swapped when S equals num_kv_heads and both are above 1."
  witness: |
    import torch
    from torch import nn
    model = GroupQueryAttention(4, 4, 2)
    for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
        nn.init.eye_(layer.weight), nn.init.zeros_(layer.bias)
    model.forward(torch.tensor([[[1.0, 2.0, 0.0, 0.0], [5.0, 7.0, 0.0, 0.0]]])).detach()[0, 0]  # right: tensor([4.9281, 4.9987, 4.5000, 4.5000])
  code: |
    import math
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.num_heads, self.num_kv_heads, self.d = num_heads, num_kv_heads, d_model // num_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = nn.Linear(d_model, num_kv_heads * self.d), nn.Linear(d_model, num_kv_heads * self.d)

        def repeat_kv(self, t):
            if t.shape[1] != self.num_kv_heads:  # bring the heads forward if they are not there yet
                t = t.transpose(1, 2)
            return t.repeat_interleave(self.num_heads // self.num_kv_heads, 1)

        def forward(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, -1, self.d).transpose(1, 2)
            k = self.repeat_kv(self.W_k(x).view(B, S, -1, self.d))
            v = self.repeat_kv(self.W_v(x).view(B, S, -1, self.d))
            weights = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
