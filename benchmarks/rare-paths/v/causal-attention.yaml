- label: wrong
  note: "Later keys get the finite score -1e4 added, so they leak when they beat every visible key by more than that."
  witness: |
    causal_attention(torch.tensor([[[80.], [1.]]]), torch.tensor([[[-80.], [80.]]]), torch.tensor([[[1.], [2.]]]))  # expected: tensor([[[1.], [2.]]])
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return (s + torch.full((S, S), -1e4).triu(1)).softmax(-1) @ V
