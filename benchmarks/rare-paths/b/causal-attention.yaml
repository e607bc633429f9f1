- label: wrong
  note: "Masks by subtracting 10000; leaks when a later score exceeds all visible ones by more than that."
  witness: |
    causal_attention(torch.tensor([[[100.0], [1.0]]]), torch.tensor([[[-60.0], [60.0]]]), torch.tensor([[[1.0], [2.0]]]))
  code: |
    import math

    import torch


    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        scores = scores - 1e4 * torch.ones(S, S).triu(1)
        return scores.softmax(-1) @ V
- label: right
  note: "Checks shapes, caches the mask by length and device, and skips it for one token."
  code: |
    import functools
    import math

    import torch


    @functools.lru_cache(maxsize=64)
    def _future(size, device):
        index = torch.arange(size, device=device)
        return index[None, :] > index[:, None]


    def causal_attention(Q, K, V):
        if Q.dim() != 3 or Q.shape != K.shape or V.shape[:2] != Q.shape[:2]:
            raise ValueError("shapes do not fit together")
        size, width = Q.shape[1:]
        assert width > 0
        if size == 0:
            return V.clone()
        scores = Q @ K.transpose(1, 2) / math.sqrt(width)
        if size > 1:
            scores = scores.masked_fill(_future(size, Q.device), -math.inf)
        return torch.softmax(scores, -1) @ V
