- label: wrong
  note: "The last mask is reused whenever it has as many elements as the scores, so a call with B = 4 and S = n straight after one with B = 1 and S = 2n (or the reverse) gets a scrambled mask."
  witness: |
    import torch
    causal_attention(torch.zeros(1, 4, 1), torch.zeros(1, 4, 1), torch.zeros(1, 4, 1))
    causal_attention(torch.zeros(4, 2, 1), torch.zeros(4, 2, 1), torch.arange(8.0).view(4, 2, 1)).flatten()  # right: tensor([0.0000, 0.5000, 2.0000, 2.5000, 4.0000, 4.5000, 6.0000, 6.5000])
  code: |
    import math
    import torch

    _mask = None

    def causal_attention(Q, K, V):
        global _mask
        scores = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        if _mask is None or _mask.numel() != scores.numel():
            _mask = torch.ones(scores.shape, dtype=torch.bool).triu(1)
        return scores.masked_fill(_mask.view(scores.shape), -math.inf).softmax(-1) @ V
