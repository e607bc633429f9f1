- label: wrong
  note: "Masks by subtracting 1e4, which leaks when a later score beats the visible ones by more than that."
  witness: |
    causal_attention(torch.tensor([[[80.0], [1.0]]]), torch.tensor([[[-80.0], [80.0]]]), torch.tensor([[[1.0], [5.0]]]))
  code: |
    import math

    import torch


    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        return torch.softmax(scores - 1e4 * torch.ones(S, S).triu(1), -1) @ V
- label: right
  note: "Caches the mask by length and device, and skips it for one token."
  code: |
    import math
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=64)
    def _future(length, device):
        index = torch.arange(length, device=device)
        return index[None, :] > index[:, None]


    def causal_attention(Q, K, V):
        if Q.dim() != 3 or Q.shape != K.shape or V.shape[:2] != Q.shape[:2]:
            raise ValueError("shapes do not match")
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        if S > 1:
            scores = scores.masked_fill(_future(S, Q.device).clone(), -math.inf)
        return torch.softmax(scores, -1) @ V
