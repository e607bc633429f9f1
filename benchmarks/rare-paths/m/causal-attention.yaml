- label: wrong
  note: "Masks by adding -10000, as BERT does, so a later key leaks when it outscores the visible ones by more than that."
  witness: |
    causal_attention(torch.tensor([[[80.0], [0.0]]]), torch.tensor([[[-80.0], [80.0]]]), torch.tensor([[[1.0], [5.0]]]))  # should be 1, 3
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        visible = torch.ones(S, S).tril()
        scores = scores + (1.0 - visible) * -10000.0  # -inf can give NaN
        return scores.softmax(-1) @ V
