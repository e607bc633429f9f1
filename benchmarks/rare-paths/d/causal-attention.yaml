- label: wrong
  note: "Subtracts 10000 from future scores; they leak when one beats the visible scores by more than that."
  witness: |
    causal_attention(torch.tensor([[[60.0], [1.0]]]), torch.tensor([[[-100.0], [100.0]]]), torch.tensor([[[1.0], [9.0]]]))
  code: |
    import math

    import torch


    def causal_attention(Q, K, V):
        S, d = Q.shape[-2:]
        scores = Q @ K.transpose(-1, -2) / math.sqrt(d)
        scores = scores - 10000.0 * torch.ones(S, S).triu(1)
        return torch.softmax(scores, dim=-1) @ V
- label: right
  note: "Caches the boolean mask by length and device, and skips it for one token."
  code: |
    import math
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=64)
    def _future(length, device):
        return torch.ones(length, length, dtype=torch.bool, device=device).triu(1)


    def causal_attention(Q, K, V):
        if Q.shape != K.shape or V.shape[:-1] != K.shape[:-1]:
            raise ValueError("Q, K and V do not fit together")
        S, d = Q.shape[-2:]
        scores = Q @ K.transpose(-1, -2) / math.sqrt(d)
        if S > 1:
            scores = scores.masked_fill(_future(S, Q.device), -math.inf)
        return torch.softmax(scores, dim=-1) @ V
