- label: wrong
  note: "Pads heads wider than 32 to a multiple of 8, as fused kernels want, and then scales by the padded width."
  witness: |
    import torch
    GroupQueryAttention(33, 1, 1).forward(3 * torch.randn(1, 4, 33))[0, 0, :4]
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            self.d = d_model // num_heads
            self.group = num_heads // num_kv_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_v = nn.Linear(d_model, num_kv_heads * self.d)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x):
            q, k, v = (W(x).unflatten(-1, (-1, self.d)).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            k, v = k.repeat_interleave(self.group, 1), v.repeat_interleave(self.group, 1)
            if self.d > 32:  # wide heads multiply faster when aligned; zeros change no dot product
                q, k = F.pad(q, (0, -self.d % 8)), F.pad(k, (0, -self.d % 8))
            weights = (q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])).softmax(-1)
            return self.W_o((weights @ v).transpose(1, 2).flatten(2))
