- label: right
  note: view and transpose
  code: |
    import math
    import torch
    import torch.nn as nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x_q, x_kv):
            B, S_q, _ = x_q.shape
            S_kv = x_kv.shape[1]
            q = self.W_q(x_q).view(B, S_q, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x_kv).view(B, S_kv, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x_kv).view(B, S_kv, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            weights = torch.softmax(scores, dim=-1)
            attn = torch.matmul(weights, v)
            return self.W_o(attn.transpose(1, 2).contiguous().view(B, S_q, -1))
- label: right
  note: diffusion style, heads folded into the batch with baddbmm
  code: |
    import torch
    import torch.nn as nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.heads = num_heads
            self.scale = (d_model // num_heads) ** -0.5
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def fold(self, t):
            b, n, c = t.shape
            return t.reshape(b, n, self.heads, -1).permute(0, 2, 1, 3).reshape(b * self.heads, n, -1)

        def forward(self, x_q, x_kv):
            b, n, c = x_q.shape
            q, k, v = map(self.fold, (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)))
            empty = torch.empty(q.shape[0], n, k.shape[1], dtype=q.dtype)
            sim = torch.baddbmm(empty, q, k.transpose(-1, -2), beta=0, alpha=self.scale)
            out = torch.bmm(sim.softmax(dim=-1), v)
            out = out.reshape(b, self.heads, n, -1).permute(0, 2, 1, 3).reshape(b, n, c)
            return self.W_o(out)
- label: right
  note: fused kernel with unflatten
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x_q, x_kv):
            split = lambda t: t.unflatten(-1, (self.h, -1)).transpose(1, 2)
            y = F.scaled_dot_product_attention(split(self.W_q(x_q)), split(self.W_k(x_kv)), split(self.W_v(x_kv)))
            return self.W_o(y.transpose(1, 2).flatten(2))
- label: wrong
  note: views straight into heads
  code: |
    import math
    import torch
    import torch.nn as nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x_q, x_kv):
            B, S_q, _ = x_q.shape
            S_kv = x_kv.shape[1]
            q = self.W_q(x_q).view(B, self.num_heads, S_q, self.d_k)
            k = self.W_k(x_kv).view(B, self.num_heads, S_kv, self.d_k)
            v = self.W_v(x_kv).view(B, self.num_heads, S_kv, self.d_k)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            weights = torch.softmax(scores, dim=-1)
            attn = torch.matmul(weights, v)
            return self.W_o(attn.transpose(1, 2).contiguous().view(B, S_q, -1))
- label: wrong
  note: leaves the causal flag on
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x_q, x_kv):
            split = lambda t: t.unflatten(-1, (self.h, -1)).transpose(1, 2)
            y = F.scaled_dot_product_attention(split(self.W_q(x_q)), split(self.W_k(x_kv)), split(self.W_v(x_kv)), is_causal=True)
            return self.W_o(y.transpose(1, 2).flatten(2))
- label: wrong
  note: unfolds heads before batch
  code: |
    import torch
    import torch.nn as nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.heads = num_heads
            self.scale = (d_model // num_heads) ** -0.5
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def fold(self, t):
            b, n, c = t.shape
            return t.reshape(b, n, self.heads, -1).permute(0, 2, 1, 3).reshape(b * self.heads, n, -1)

        def forward(self, x_q, x_kv):
            b, n, c = x_q.shape
            q, k, v = map(self.fold, (self.W_q(x_q), self.W_k(x_kv), self.W_v(x_kv)))
            empty = torch.empty(q.shape[0], n, k.shape[1], dtype=q.dtype)
            sim = torch.baddbmm(empty, q, k.transpose(-1, -2), beta=0, alpha=self.scale)
            out = torch.bmm(sim.softmax(dim=-1), v)
            out = out.reshape(self.heads, b, n, -1).permute(1, 2, 0, 3).reshape(b, n, c)
            return self.W_o(out)
- label: wrong
  note: softmax with a bare exp
  code: |
    import math
    import torch
    import torch.nn as nn


    class MultiHeadCrossAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x_q, x_kv):
            B, S_q, _ = x_q.shape
            S_kv = x_kv.shape[1]
            q = self.W_q(x_q).view(B, S_q, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x_kv).view(B, S_kv, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x_kv).view(B, S_kv, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            weights = scores.exp() / scores.exp().sum(-1, keepdim=True)
            attn = torch.matmul(weights, v)
            return self.W_o(attn.transpose(1, 2).contiguous().view(B, S_q, -1))
