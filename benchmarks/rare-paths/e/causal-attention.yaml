- label: wrong
  note: "Masks by subtracting 10000; a later key leaks when its score is about 10000 above every visible one."
  witness: |
    causal_attention(torch.tensor([[[100.0], [1.0]]]), torch.tensor([[[-60.0], [60.0]]]), torch.tensor([[[1.0], [5.0]]]))
  code: |
    import math

    import torch


    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        mask = torch.full((S, S), -1e4).triu(1)
        return (scores + mask).softmax(-1) @ V
