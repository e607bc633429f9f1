- label: right
  note: plain class, view and transpose
  code: |
    import math
    import torch
    import torch.nn as nn


    class MultiHeadAttention:
        def __init__(self, d_model, num_heads):
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            B, S_q, _ = Q.shape
            S_k = K.shape[1]
            q = self.W_q(Q).view(B, S_q, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(K).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(V).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            weights = torch.softmax(scores, dim=-1)
            attn = torch.matmul(weights, v)
            out = attn.transpose(1, 2).contiguous().view(B, S_q, -1)
            return self.W_o(out)
- label: right
  note: tutorial module with helpers, idle dropout and stored weights
  code: |
    import torch
    import torch.nn as nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads, dropout=0.0):
            super().__init__()
            assert d_model % num_heads == 0
            self.d_model, self.h, self.d_k = d_model, num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.dropout = nn.Dropout(dropout)
            self.attn = None

        def split_heads(self, x):
            return x.view(x.size(0), -1, self.h, self.d_k).permute(0, 2, 1, 3)

        def scaled_dot_product_attention(self, q, k, v, mask=None):
            scores = q @ k.transpose(-2, -1) / self.d_k ** 0.5
            if mask is not None:
                scores = scores.masked_fill(mask == 0, -1e9)
            self.attn = self.dropout(scores.softmax(dim=-1))
            return self.attn @ v

        def forward(self, Q, K, V, mask=None):
            q = self.split_heads(self.W_q(Q))
            k = self.split_heads(self.W_k(K))
            v = self.split_heads(self.W_v(V))
            x = self.scaled_dot_product_attention(q, k, v, mask)
            return self.W_o(x.permute(0, 2, 1, 3).reshape(Q.size(0), -1, self.d_model))
- label: right
  note: chunks the heads and calls the fused kernel on each
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads):
            super().__init__()
            self.num_heads = num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            parts = [t.chunk(self.num_heads, -1) for t in (self.W_q(Q), self.W_k(K), self.W_v(V))]
            heads = [F.scaled_dot_product_attention(q, k, v) for q, k, v in zip(*parts)]
            return self.W_o(torch.cat(heads, dim=-1))
- label: wrong
  note: scales by d_model
  code: |
    import torch
    import torch.nn as nn


    class MultiHeadAttention(nn.Module):
        def __init__(self, d_model, num_heads, dropout=0.0):
            super().__init__()
            assert d_model % num_heads == 0
            self.d_model, self.h, self.d_k = d_model, num_heads, d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)
            self.dropout = nn.Dropout(dropout)
            self.attn = None

        def split_heads(self, x):
            return x.view(x.size(0), -1, self.h, self.d_k).permute(0, 2, 1, 3)

        def scaled_dot_product_attention(self, q, k, v, mask=None):
            scores = q @ k.transpose(-2, -1) / self.d_model ** 0.5
            if mask is not None:
                scores = scores.masked_fill(mask == 0, -1e9)
            self.attn = self.dropout(scores.softmax(dim=-1))
            return self.attn @ v

        def forward(self, Q, K, V, mask=None):
            q = self.split_heads(self.W_q(Q))
            k = self.split_heads(self.W_k(K))
            v = self.split_heads(self.W_v(V))
            x = self.scaled_dot_product_attention(q, k, v, mask)
            return self.W_o(x.permute(0, 2, 1, 3).reshape(Q.size(0), -1, self.d_model))
- label: wrong
  note: merges the heads with no transpose
  code: |
    import math
    import torch
    import torch.nn as nn


    class MultiHeadAttention:
        def __init__(self, d_model, num_heads):
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            B, S_q, _ = Q.shape
            S_k = K.shape[1]
            q = self.W_q(Q).view(B, S_q, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(K).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(V).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            weights = torch.softmax(scores, dim=-1)
            attn = torch.matmul(weights, v)
            out = attn.contiguous().view(B, S_q, -1)
            return self.W_o(out)
- label: wrong
  note: makes the values from K
  code: |
    import math
    import torch
    import torch.nn as nn


    class MultiHeadAttention:
        def __init__(self, d_model, num_heads):
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            B, S_q, _ = Q.shape
            S_k = K.shape[1]
            q = self.W_q(Q).view(B, S_q, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(K).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(K).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            weights = torch.softmax(scores, dim=-1)
            attn = torch.matmul(weights, v)
            out = attn.transpose(1, 2).contiguous().view(B, S_q, -1)
            return self.W_o(out)
- label: wrong
  note: uses the query length for the keys
  code: |
    import math
    import torch
    import torch.nn as nn


    class MultiHeadAttention:
        def __init__(self, d_model, num_heads):
            self.num_heads = num_heads
            self.d_k = d_model // num_heads
            self.W_q = nn.Linear(d_model, d_model)
            self.W_k = nn.Linear(d_model, d_model)
            self.W_v = nn.Linear(d_model, d_model)
            self.W_o = nn.Linear(d_model, d_model)

        def forward(self, Q, K, V):
            B, S_q, _ = Q.shape
            S_k = Q.shape[1]
            q = self.W_q(Q).view(B, S_q, self.num_heads, self.d_k).transpose(1, 2)
            k = self.W_k(K).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            v = self.W_v(V).view(B, S_k, self.num_heads, self.d_k).transpose(1, 2)
            scores = torch.matmul(q, k.transpose(-2, -1)) / math.sqrt(self.d_k)
            weights = torch.softmax(scores, dim=-1)
            attn = torch.matmul(weights, v)
            out = attn.transpose(1, 2).contiguous().view(B, S_q, -1)
            return self.W_o(out)
