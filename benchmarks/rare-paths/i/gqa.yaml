- label: wrong
  note: "Keeps one key and value for a run of identical tokens, so the run gets the weight of a single token."
  witness: |
    m = GroupQueryAttention(2, 2, 1)
    x = torch.tensor([[[1.0, 2.0], [1.0, 2.0], [-3.0, 0.0]]])
    (m(x)[0, 0] - m(x[:, [0, 2, 1]])[0, 0]).abs().max()  # should be 0
  code: |
    import math
    import torch
    from torch import nn

    def split(x, heads):
        return x.reshape(*x.shape[:2], heads, -1).transpose(1, 2)

    def attend(q, k, v, hidden=None):
        scores = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
        if hidden is not None:
            scores = scores.masked_fill(hidden, -math.inf)
        return (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.h, self.kv = num_heads, num_kv_heads
            width = d_model // num_heads * num_kv_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = nn.Linear(d_model, width), nn.Linear(d_model, width)

        def forward(self, x):
            # a repeated token has the same key and value, so store it once
            new = torch.ones(x.shape[1], dtype=torch.bool)
            new[1:] = (x[:, 1:] != x[:, :-1]).any(2).any(0)
            k, v = (split(layer(x[:, new]), self.kv).repeat_interleave(self.h // self.kv, 1) for layer in (self.W_k, self.W_v))
            return self.W_o(attend(split(self.W_q(x), self.h), k, v))
