- label: right
  note: bmm and torch.softmax
  code: |
    import math
    import torch


    def scaled_dot_product_attention(Q, K, V):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        weights = torch.softmax(scores, dim=-1)
        return torch.bmm(weights, V)
- label: right
  note: tutorial style, with optional mask and dropout
  code: |
    import torch
    import torch.nn.functional as F


    def scaled_dot_product_attention(Q, K, V, mask=None, dropout=None):
        scale = Q.shape[-1] ** -0.5
        attn = torch.matmul(Q * scale, K.transpose(-2, -1))
        if mask is not None:
            attn = attn.masked_fill(mask == 0, -1e9)
        attn = F.softmax(attn, dim=-1)
        if dropout is not None:
            attn = dropout(attn)
        return attn @ V
- label: right
  note: einsum with a hand-written stable softmax
  code: |
    import torch


    def scaled_dot_product_attention(Q, K, V):
        s = torch.einsum("bqd,bkd->bqk", Q, K) / torch.sqrt(torch.tensor(float(Q.shape[2])))
        e = torch.exp(s - s.max(dim=-1, keepdim=True).values)
        w = e / e.sum(dim=-1, keepdim=True)
        return torch.einsum("bqk,bkv->bqv", w, V)
- label: wrong
  note: divides by d, not its root
  code: |
    import torch


    def scaled_dot_product_attention(Q, K, V):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / d_k
        weights = torch.softmax(scores, dim=-1)
        return torch.bmm(weights, V)
- label: wrong
  note: softmax over the queries
  code: |
    import math
    import torch


    def scaled_dot_product_attention(Q, K, V):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        weights = torch.softmax(scores, dim=1)
        return torch.bmm(weights, V)
- label: wrong
  note: scales by the width of the values
  code: |
    import math
    import torch


    def scaled_dot_product_attention(Q, K, V):
        d_k = V.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        weights = torch.softmax(scores, dim=-1)
        return torch.bmm(weights, V)
- label: wrong
  note: subtracts the global maximum, so low rows underflow
  code: |
    import torch


    def scaled_dot_product_attention(Q, K, V):
        s = torch.einsum("bqd,bkd->bqk", Q, K) / torch.sqrt(torch.tensor(float(Q.shape[2])))
        e = torch.exp(s - s.max())
        w = e / e.sum(dim=-1, keepdim=True)
        return torch.einsum("bqk,bkv->bqv", w, V)
