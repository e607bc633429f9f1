- label: right
  note: "Separate multi-head, multi-query and grouped paths, head map as a buffer, folded queries in eval mode."
  code: |
    import torch
    from torch import nn

    class GroupQueryAttention(nn.Module):
        def __init__(self, d_model, num_heads, num_kv_heads):
            super().__init__()
            if d_model % num_heads or num_heads % num_kv_heads:
                raise ValueError("the heads do not divide evenly")
            self.h, self.g, self.d = num_heads, num_kv_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, self.g * self.d)
            self.W_v = nn.Linear(d_model, self.g * self.d)
            self.W_o = nn.Linear(d_model, d_model)
            self.register_buffer("owner", torch.arange(self.h) // (self.h // self.g), persistent=False)

        def forward(self, x):
            B, S, C = x.shape
            q, k, v = (W(x).view(B, S, -1, self.d).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            if self.g in (1, self.h):
                pass  # broadcasting does the sharing
            elif self.training:
                k, v = k[:, self.owner], v[:, self.owner]
            else:
                q = q.reshape(B, self.g, -1, self.d)
            s = q @ k.transpose(-1, -2) * self.d ** -0.5
            y = (s - s.detach().amax(-1, keepdim=True)).softmax(-1) @ v
            return self.W_o(y.reshape(B, self.h, S, self.d).transpose(1, 2).reshape(B, S, C))
