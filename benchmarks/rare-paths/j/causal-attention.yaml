- label: wrong
  note: "The mask subtracts 1e4, so a later key leaks when its score beats the visible ones by more than that (-6000 against 6000)."
  witness: |
    causal_attention(torch.tensor([[[100.0], [1.0]]]), torch.tensor([[[-60.0], [60.0]]]), torch.tensor([[[1.0], [2.0]]]))
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        future = torch.ones(S, S, device=Q.device).triu(1)
        scores = Q @ K.transpose(1, 2) / math.sqrt(d) - 1e4 * future
        return scores.softmax(-1) @ V
