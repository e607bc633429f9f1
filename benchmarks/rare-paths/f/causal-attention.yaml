- label: wrong
  note: "Masks by subtracting 10000; a later key leaks in when it outscores every visible one by that much."
  witness: |
    causal_attention(torch.tensor([[[80.0], [1.0]]]), torch.tensor([[[-80.0], [80.0]]]), torch.tensor([[[1.0], [5.0]]]))
  code: |
    import math

    import torch


    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        later = torch.ones(S, S, dtype=torch.bool).triu(1)
        scores = Q @ K.mT / math.sqrt(d)
        return torch.softmax(scores - 1e4 * later, -1) @ V
