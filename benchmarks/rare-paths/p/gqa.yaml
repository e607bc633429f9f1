- label: wrong
  note: The head map is a rounded linspace, which is right for up to two key heads or groups of up to two, and misplaces heads beyond that.
  witness: |
    torch.manual_seed(0)
    GroupQueryAttention(12, 12, 4).forward(torch.randn(1, 2, 12))[0, 0, :4].detach()  # expected: tensor([ 0.2660, 0.1460, -0.0158, 0.4020])
  code: |
    import math
    import torch
    from torch import nn
    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.W_q, self.W_o = nn.Linear(d_model, d_model), nn.Linear(d_model, d_model)
            self.W_k, self.W_v = (nn.Linear(d_model, num_kv_heads * self.d) for _ in range(2))
            self.index = torch.linspace(0, num_kv_heads - 1, num_heads).round().long()
        def forward(self, x):
            q, k, v = (W(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            w = (q @ k[:, self.index].transpose(-1, -2) / math.sqrt(self.d)).softmax(-1)
            return self.W_o((w @ v[:, self.index]).transpose(1, 2).flatten(2))
