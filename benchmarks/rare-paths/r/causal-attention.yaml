- label: wrong
  note: "The mask subtracts 1e4, so a later key leaks when its score is more than 1e4 above the visible ones."
  witness: |
    causal_attention(torch.tensor([[[80.0], [80.0]]]), torch.tensor([[[-80.0], [80.0]]]), torch.tensor([[[1.0], [2.0]]]))  # expected: tensor([[[1.], [2.]]])
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return (s + torch.full((S, S), -1e4).triu(1)).softmax(-1) @ V
