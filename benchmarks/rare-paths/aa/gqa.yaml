- label: wrong
  note: "Keys and values are reused when the same tensor object comes again without a gradient, even if it was refilled in place in between."
  witness: |
    import torch
    model = GroupQueryAttention(2, 2, 1)
    for layer in (model.W_q, model.W_k, model.W_v, model.W_o):
        torch.nn.init.eye_(layer.weight); torch.nn.init.zeros_(layer.bias)
    x = torch.ones(1, 1, 2)
    model.forward(x)
    x.fill_(7.0)
    model.forward(x).flatten().tolist()  # right: [7.0, 7.0]
  code: |
    import math
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d, self.group = d_model // num_heads, num_heads // num_kv_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = (nn.Linear(d_model, num_kv_heads * self.d) for _ in range(2))
            self.last = None

        def heads(self, t):
            return t.unflatten(-1, (-1, self.d)).transpose(1, 2)

        def forward(self, x):
            if self.last is not None and self.last[0] is x and not x.requires_grad:
                _, k, v = self.last
            else:
                k, v = (self.heads(W(x)).repeat_interleave(self.group, 1) for W in (self.W_k, self.W_v))
                self.last = (x, k.detach(), v.detach())
            w = torch.softmax(self.heads(self.W_q(x)) @ k.transpose(-1, -2) / math.sqrt(self.d), -1)
            return self.W_o((w @ v).transpose(1, 2).flatten(2))
