- label: wrong
  note: "Also accepts channels-first input, and guesses it whenever S equals d_model, so such inputs are transposed."
  witness: |
    model = GroupQueryAttention(4, 2, 1)
    x = torch.arange(4.0).expand(1, 4, 4)
    torch.allclose(model.forward(x)[:, :1], model.forward(x[:, :1]), atol=1e-5)  # equal tokens: should be True
  code: |
    import math
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d_model, self.d, self.group = d_model, d_model // num_heads, num_heads // num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            if x.shape[1] == self.d_model > 3:  # (B, C, S), straight from a Conv1d
                return self._attend(x.transpose(1, 2)).transpose(1, 2)
            return self._attend(x)

        def _attend(self, x):
            q, k, v = (W(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            k, v = k.repeat_interleave(self.group, 1), v.repeat_interleave(self.group, 1)
            weights = (q @ k.transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
