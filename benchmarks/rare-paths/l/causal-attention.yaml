- label: wrong
  note: "Masks by subtracting 10000. A future key leaks when it scores that much above all the visible ones, as with -6000 and 6000."
  witness: |
    causal_attention(torch.tensor([[[100.0], [1.0]]]), torch.tensor([[[-60.0], [60.0]]]), torch.tensor([[[1.0], [2.0]]]))
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        mask = torch.full((S, S), -1e4).triu(1)
        return (Q @ K.transpose(1, 2) / math.sqrt(d) + mask).softmax(-1) @ V
