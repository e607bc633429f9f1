- label: right
  note: pre-norm with a triu mask
  code: |
    import math
    import torch
    import torch.nn as nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(
                nn.Linear(d_model, 4 * d_model),
                nn.GELU(),
                nn.Linear(4 * d_model, d_model),
            )

        def _attn(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            mask = torch.triu(torch.ones(S, S, dtype=torch.bool), diagonal=1)
            weights = torch.softmax(scores.masked_fill(mask, float("-inf")), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).contiguous().view(B, S, -1))

        def forward(self, x):
            x = x + self._attn(self.ln1(x))
            x = x + self.mlp(self.ln2(x))
            return x
- label: right
  note: minGPT style, with a mask buffer and its own GELU module
  code: |
    import math
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class GELU(nn.Module):
        def forward(self, x):
            return 0.5 * x * (1.0 + torch.erf(x / math.sqrt(2.0)))


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads, block_size=1024):
            super().__init__()
            self.n_head = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(
                nn.Linear(d_model, 4 * d_model),
                GELU(),
                nn.Linear(4 * d_model, d_model),
            )
            self.register_buffer("bias", torch.tril(torch.ones(block_size, block_size)).view(1, 1, block_size, block_size))

        def forward(self, x):
            B, T, C = x.size()
            n = self.ln1(x)
            q, k, v = (w(n).view(B, T, self.n_head, C // self.n_head).transpose(1, 2) for w in (self.W_q, self.W_k, self.W_v))
            att = (q @ k.transpose(-2, -1)) * (1.0 / math.sqrt(k.size(-1)))
            att = att.masked_fill(self.bias[:, :, :T, :T] == 0, float("-inf"))
            y = (F.softmax(att, dim=-1) @ v).transpose(1, 2).contiguous().view(B, T, C)
            h = x + self.W_o(y)
            return h + self.mlp(self.ln2(h))
- label: right
  note: one fused projection and the fused causal kernel
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(
                nn.Linear(d_model, 4 * d_model),
                nn.GELU(),
                nn.Linear(4 * d_model, d_model),
            )

        def forward(self, x):
            layers = (self.W_q, self.W_k, self.W_v)
            qkv = F.linear(self.ln1(x), torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers]))
            q, k, v = qkv.unflatten(-1, (3, self.h, -1)).permute(2, 0, 3, 1, 4)
            y = F.scaled_dot_product_attention(q, k, v, is_causal=True)
            h = x + self.W_o(y.transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
- label: wrong
  note: residual taken from the normalised stream
  code: |
    import math
    import torch
    import torch.nn as nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(
                nn.Linear(d_model, 4 * d_model),
                nn.GELU(),
                nn.Linear(4 * d_model, d_model),
            )

        def _attn(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            mask = torch.triu(torch.ones(S, S, dtype=torch.bool), diagonal=1)
            weights = torch.softmax(scores.masked_fill(mask, float("-inf")), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).contiguous().view(B, S, -1))

        def forward(self, x):
            x = self.ln1(x)
            x = x + self._attn(x)
            x = x + self.mlp(self.ln2(x))
            return x
- label: wrong
  note: no causal mask
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.h = num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(
                nn.Linear(d_model, 4 * d_model),
                nn.GELU(),
                nn.Linear(4 * d_model, d_model),
            )

        def forward(self, x):
            layers = (self.W_q, self.W_k, self.W_v)
            qkv = F.linear(self.ln1(x), torch.cat([l.weight for l in layers]), torch.cat([l.bias for l in layers]))
            q, k, v = qkv.unflatten(-1, (3, self.h, -1)).permute(2, 0, 3, 1, 4)
            y = F.scaled_dot_product_attention(q, k, v)
            h = x + self.W_o(y.transpose(1, 2).flatten(2))
            return h + self.mlp(self.ln2(h))
- label: wrong
  note: tanh GELU
  code: |
    import math
    import torch
    import torch.nn as nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(
                nn.Linear(d_model, 4 * d_model),
                nn.GELU(approximate="tanh"),
                nn.Linear(4 * d_model, d_model),
            )

        def _attn(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            mask = torch.triu(torch.ones(S, S, dtype=torch.bool), diagonal=1)
            weights = torch.softmax(scores.masked_fill(mask, float("-inf")), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).contiguous().view(B, S, -1))

        def forward(self, x):
            x = x + self._attn(self.ln1(x))
            x = x + self.mlp(self.ln2(x))
            return x
- label: wrong
  note: uses ln1 twice
  code: |
    import math
    import torch
    import torch.nn as nn


    class GPT2Block(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.ln1 = nn.LayerNorm(d_model)
            self.ln2 = nn.LayerNorm(d_model)
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.mlp = nn.Sequential(
                nn.Linear(d_model, 4 * d_model),
                nn.GELU(),
                nn.Linear(4 * d_model, d_model),
            )

        def _attn(self, x):
            B, S, _ = x.shape
            q = self.W_q(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(x).view(B, S, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            mask = torch.triu(torch.ones(S, S, dtype=torch.bool), diagonal=1)
            weights = torch.softmax(scores.masked_fill(mask, float("-inf")), dim=-1)
            return self.W_o((weights @ v).transpose(1, 2).contiguous().view(B, S, -1))

        def forward(self, x):
            x = x + self._attn(self.ln1(x))
            x = x + self.mlp(self.ln1(x))
            return x
