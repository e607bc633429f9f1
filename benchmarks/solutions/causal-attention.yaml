- label: right
  note: triu mask filled with -inf
  code: |
    import math
    import torch


    def causal_attention(Q, K, V):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        S = scores.size(-1)
        mask = torch.triu(torch.ones(S, S, device=Q.device, dtype=torch.bool), diagonal=1)
        scores = scores.masked_fill(mask.unsqueeze(0), float("-inf"))
        weights = torch.softmax(scores, dim=-1)
        return torch.bmm(weights, V)
- label: right
  note: tril mask filled with -1e9, as in tutorials
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def causal_attention(Q, K, V):
        B, T, C = Q.shape
        att = (Q @ K.transpose(-2, -1)) * (1.0 / math.sqrt(C))
        tril = torch.tril(torch.ones(T, T))
        att = att.masked_fill(tril == 0, -1e9)
        att = F.softmax(att, dim=-1)
        return att @ V
- label: right
  note: loop over prefixes into a preallocated result
  code: |
    import torch


    def causal_attention(Q, K, V):
        B, S, d = Q.shape
        out = torch.zeros(B, S, V.shape[-1])
        for i in range(S):
            s = (Q[:, i:i + 1] * K[:, :i + 1]).sum(-1) / d ** 0.5
            w = s.softmax(dim=1)
            out[:, i] = (w.unsqueeze(-1) * V[:, :i + 1]).sum(1)
        return out
- label: wrong
  note: masks the diagonal too
  code: |
    import math
    import torch


    def causal_attention(Q, K, V):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        S = scores.size(-1)
        mask = torch.triu(torch.ones(S, S, device=Q.device, dtype=torch.bool), diagonal=0)
        scores = scores.masked_fill(mask.unsqueeze(0), float("-inf"))
        weights = torch.softmax(scores, dim=-1)
        return torch.bmm(weights, V)
- label: wrong
  note: multiplies the scores by the mask
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def causal_attention(Q, K, V):
        B, T, C = Q.shape
        att = (Q @ K.transpose(-2, -1)) * (1.0 / math.sqrt(C))
        tril = torch.tril(torch.ones(T, T))
        att = att * tril
        att = F.softmax(att, dim=-1)
        return att @ V
- label: wrong
  note: finds the masked places by score == 0
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def causal_attention(Q, K, V):
        B, T, C = Q.shape
        att = (Q @ K.transpose(-2, -1)) * (1.0 / math.sqrt(C))
        att = torch.tril(att)
        att = att.masked_fill(att == 0, -1e9)
        att = F.softmax(att, dim=-1)
        return att @ V
- label: wrong
  note: softmax first, then masks and renormalises
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def causal_attention(Q, K, V):
        B, T, C = Q.shape
        att = (Q @ K.transpose(-2, -1)) * (1.0 / math.sqrt(C))
        tril = torch.tril(torch.ones(T, T))
        att = F.softmax(att, dim=-1) * tril
        att = att / (att.sum(-1, keepdim=True) + 1e-12)
        return att @ V
