- label: wrong
  note: "The mask subtracts 10000, so a later key that outscores the visible ones by more than that is seen."
  witness: |
    causal_attention(torch.tensor([[[80.], [80.]]]), torch.tensor([[[-80.], [80.]]]), torch.tensor([[[1.], [2.]]]))  # expected: [[[1], [2]]]
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        s = Q @ K.transpose(1, 2) / math.sqrt(d)
        return (s - 1e4 * torch.ones(S, S).triu(1)).softmax(-1) @ V
