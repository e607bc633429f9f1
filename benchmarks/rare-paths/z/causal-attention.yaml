- label: wrong
  note: "A position whose query, key and value are all zeros is taken for padding, and its output is zeroed."
  witness: |
    import torch
    x = torch.tensor([[[4.], [0.]]])
    causal_attention(x, x, x)  # expected: tensor([[[4.], [2.]]])
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        out = scores.masked_fill(torch.ones(S, S, dtype=torch.bool).triu(1), -math.inf).softmax(-1) @ V
        padding = (torch.cat([Q, K, V], -1) == 0).all(-1, keepdim=True)
        return out.masked_fill(padding, 0.0)
