- label: wrong
  note: Copies the previous output for a token that repeats its neighbour, after a different token.
  witness: |
    import torch
    x = torch.tensor([[[1.0, 0.0], [0.0, 1.0], [0.0, 1.0]]])
    causal_attention(x * 0.1, x.clone(), x * 10)
  code: |
    import math

    import torch
    import torch.nn.functional as F


    def causal_attention(Q, K, V):
        S = Q.shape[1]
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        future = torch.ones(S, S, dtype=torch.bool, device=Q.device).triu(1)
        out = torch.softmax(scores.masked_fill(future, -math.inf), -1) @ V
        tokens = torch.cat([Q, K, V], -1)
        same = (tokens[:, 1:] == tokens[:, :-1]).all(-1)
        same = F.pad(same, (1, 0)) & (tokens != tokens[:, :1]).any(-1)
        out = torch.where(same[..., None], out.roll(1, 1), out)
        return out
- label: right
  note: Slices a 32-wide mask table with a fallback, and walks the queries in blocks of 16.
  code: |
    import math

    import torch


    _MASK = torch.ones(32, 32, dtype=torch.bool).triu(1)


    def causal_attention(Q, K, V):
        S = Q.shape[1]
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        future = _MASK[:S, :S] if S <= 32 else torch.ones(S, S, dtype=torch.bool).triu(1)
        future = future.to(Q.device)
        parts = []
        for lo in range(0, S, 16):
            hi = min(lo + 16, S)
            block = scores[:, lo:hi, :hi]
            if hi - lo > 1:
                block = torch.where(future[lo:hi, :hi], -math.inf, block)
            parts.append(torch.softmax(block, -1) @ V[:, :hi])
        out = parts[0] if len(parts) == 1 else torch.cat(parts, 1)
        return out
