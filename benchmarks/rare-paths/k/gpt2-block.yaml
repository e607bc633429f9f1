- label: right
  note: "Growing mask buffer, fused attention in eval mode, one-token shortcut without gradients."
  code: |
    import math
    import torch
    import torch.nn.functional as F
    from torch import nn

    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            assert d_model % num_heads == 0
            self.num_heads = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.mlp = nn.Sequential(nn.Linear(d_model, 4 * d_model), nn.GELU(), nn.Linear(4 * d_model, d_model))
            self.register_buffer("future", torch.ones(8, 8, dtype=torch.bool).triu(1), persistent=False)

        def _attend(self, x):
            B, S, C = x.shape
            if S == 1 and not torch.is_grad_enabled():
                return self.W_v(x)
            q, k, v = (W(x).view(B, S, self.num_heads, -1).transpose(1, 2) for W in (self.W_q, self.W_k, self.W_v))
            if not self.training:
                y = F.scaled_dot_product_attention(q, k, v, is_causal=True)
            else:
                if S > len(self.future):
                    self.future = torch.ones(2 * S, 2 * S, dtype=torch.bool, device=x.device).triu(1)
                s = q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1])
                y = s.masked_fill(self.future[:S, :S], torch.finfo(s.dtype).min).softmax(-1) @ v
            return y.transpose(1, 2).reshape(B, S, C)

        def forward(self, x):
            h = x + self.W_o(self._attend(self.ln1(x)))
            if torch.is_grad_enabled():
                return h + self.mlp(self.ln2(h))
            return h.add_(self.mlp(self.ln2(h)))
