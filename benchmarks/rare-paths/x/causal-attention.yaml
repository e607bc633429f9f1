- label: wrong
  note: "The mask subtracts 10000, so a later key leaks when its score is more than 10000 above every visible one."
  witness: |
    causal_attention(torch.tensor([[[100.], [1.]]]), torch.tensor([[[-60.], [60.]]]), torch.tensor([[[1.], [2.]]]))  # expected: tensor([[[1.], [2.]]])
  code: |
    import math
    import torch


    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        s = Q @ K.transpose(1, 2) / math.sqrt(d)
        return (s - 1e4 * torch.ones(S, S).triu(1)).softmax(-1) @ V
