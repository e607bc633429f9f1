- label: right
  note: cat and an offset triu mask
  code: |
    import math
    import torch
    import torch.nn as nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            if cache is not None:
                k = torch.cat([cache[0], k], dim=2)
                v = torch.cat([cache[1], v], dim=2)
            total = k.shape[2]
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            if S > 1:
                mask = torch.triu(torch.ones(S, total, dtype=torch.bool), diagonal=total - S + 1)
                scores = scores.masked_fill(mask, float("-inf"))
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            out = self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
            return out, (k, v)
- label: right
  note: fused kernel with a mask from positions
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.n_head = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            B, T, C = x.size()
            q, k, v = [w(x).view(B, T, self.n_head, -1).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v)]
            past = 0
            if cache is not None:
                past_k, past_v = cache
                past = past_k.size(-2)
                k, v = torch.cat((past_k, k), dim=-2), torch.cat((past_v, v), dim=-2)
            allowed = torch.arange(past + T)[None, :] <= torch.arange(past, past + T)[:, None]
            y = F.scaled_dot_product_attention(q, k, v, attn_mask=allowed)
            return self.W_o(y.transpose(1, 2).reshape(B, T, C)), (k, v)
- label: right
  note: preallocated buffers, one token at a time
  code: |
    import torch
    import torch.nn as nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h, self.d = num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            B, S, C = x.shape
            P = cache[0].shape[2] if cache else 0
            K = x.new_empty(B, self.h, P + S, self.d)
            V = torch.empty_like(K)
            if P:
                K[:, :, :P], V[:, :, :P] = cache
            K[:, :, P:] = self.W_k(x).reshape(B, S, self.h, self.d).permute(0, 2, 1, 3)
            V[:, :, P:] = self.W_v(x).reshape(B, S, self.h, self.d).permute(0, 2, 1, 3)
            q = self.W_q(x).reshape(B, S, self.h, self.d)
            rows = []
            for i in range(S):
                s = torch.einsum("bhd,bhtd->bht", q[:, i], K[:, :, :P + i + 1]) / self.d ** 0.5
                rows.append(torch.einsum("bht,bhtd->bhd", s.softmax(-1), V[:, :, :P + i + 1]).reshape(B, C))
            return self.W_o(torch.stack(rows, 1)), (K, V)
- label: wrong
  note: masks only when there is no cache
  code: |
    import math
    import torch
    import torch.nn as nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            if cache is not None:
                k = torch.cat([cache[0], k], dim=2)
                v = torch.cat([cache[1], v], dim=2)
            total = k.shape[2]
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            if cache is None:
                mask = torch.triu(torch.ones(S, total, dtype=torch.bool), diagonal=total - S + 1)
                scores = scores.masked_fill(mask, float("-inf"))
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            out = self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
            return out, (k, v)
- label: wrong
  note: mask has no offset
  code: |
    import math
    import torch
    import torch.nn as nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            if cache is not None:
                k = torch.cat([cache[0], k], dim=2)
                v = torch.cat([cache[1], v], dim=2)
            total = k.shape[2]
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            if S > 1:
                mask = torch.triu(torch.ones(S, total, dtype=torch.bool), diagonal=1)
                scores = scores.masked_fill(mask, float("-inf"))
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            out = self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
            return out, (k, v)
- label: wrong
  note: detaches the returned cache
  code: |
    import math
    import torch
    import torch.nn as nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            if cache is not None:
                k = torch.cat([cache[0], k], dim=2)
                v = torch.cat([cache[1], v], dim=2)
            total = k.shape[2]
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            if S > 1:
                mask = torch.triu(torch.ones(S, total, dtype=torch.bool), diagonal=total - S + 1)
                scores = scores.masked_fill(mask, float("-inf"))
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            out = self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
            return out, (k.detach(), v.detach())
- label: wrong
  note: reads the past length from the heads axis
  code: |
    import math
    import torch
    import torch.nn as nn


    class KVCacheAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, x, cache=None):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            if cache is not None:
                k = torch.cat([cache[0], k], dim=2)
                v = torch.cat([cache[1], v], dim=2)
            total = k.shape[2]
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            if S > 1:
                mask = torch.triu(torch.ones(S, total, dtype=torch.bool), diagonal=(0 if cache is None else cache[0].shape[1]) + 1)
                scores = scores.masked_fill(mask, float("-inf"))
            attn = torch.matmul(torch.softmax(scores, dim=-1), v)
            out = self.W_o(attn.transpose(1, 2).contiguous().view(B, S, -1))
            return out, (k, v)
