- label: wrong
  note: "Masks by adding -10000; a later key leaks in when it outscores all the visible ones by more than that, as with scores of -6000 and 6000."
  witness: |
    causal_attention(torch.tensor([[[100.0], [1.0]]]), torch.tensor([[[-60.0], [60.0]]]), torch.tensor([[[1.0], [2.0]]]))
  code: |
    import math
    import torch
    from functools import lru_cache

    @lru_cache(None)
    def _bias(S):
        return torch.full((S, S), -1e4).triu(1)  # finite, so safe in half precision

    def causal_attention(Q, K, V):
        scores = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        return (scores + _bias(Q.shape[1])).softmax(-1) @ V
