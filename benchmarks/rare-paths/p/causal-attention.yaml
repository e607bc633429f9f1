- label: wrong
  note: The mask subtracts 1e4, so a later key that outscores the visible ones by more than that leaks through.
  witness: |
    causal_attention(torch.full((1, 2, 1), 80.), torch.tensor([[[-80.], [80.]]]), torch.tensor([[[1.], [2.]]]))  # expected: tensor([[[1.], [2.]]])
  code: |
    import math
    import torch
    def causal_attention(Q, K, V):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return (s + torch.full((S, S), -1e4).triu(1)).softmax(-1) @ V
