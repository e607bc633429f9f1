- label: right
  note: "Fused key and value projection in eval mode, one-key shortcut without gradients, one-head path, scale buffer."
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            assert d_model % num_heads == 0
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.drop = nn.Dropout(0.0)
            self.register_buffer("scale", torch.tensor(self.d ** -0.5), persistent=False)
            self.last_weights = None

        def _heads(self, t):
            return t.unsqueeze(1) if self.h == 1 else t.unflatten(-1, (self.h, self.d)).transpose(1, 2)

        def forward(self, x_q, x_kv):
            if x_kv.shape[1] == 1 and not torch.is_grad_enabled():
                return self.W_o(self.W_v(x_kv)).repeat(1, x_q.shape[1], 1)
            if self.training:
                k, v = self.W_k(x_kv), self.W_v(x_kv)
            else:
                both = F.linear(x_kv, torch.cat([self.W_k.weight, self.W_v.weight]), torch.cat([self.W_k.bias, self.W_v.bias]))
                k, v = both.chunk(2, -1)
            q, k, v = map(self._heads, (self.W_q(x_q), k, v))
            w = (q @ k.transpose(-1, -2) * self.scale).softmax(-1)
            self.last_weights = w.detach()
            return self.W_o((self.drop(w) @ v).transpose(1, 2).flatten(2))
