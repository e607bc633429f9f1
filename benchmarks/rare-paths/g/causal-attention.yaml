- label: wrong
  note: "Replaces masked scores by -1e4, as old GPT-2 code did, so the future leaks when every visible score is near or below -10000."
  witness: |
    import torch
    causal_attention(torch.tensor([[[100.0], [1.0]]]), torch.tensor([[[-101.0], [1.0]]]), torch.tensor([[[1.0], [2.0]]]))
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S, d = Q.shape[1:]
        scores = Q @ K.transpose(1, 2) / math.sqrt(d)
        future = torch.ones(S, S, dtype=torch.bool, device=Q.device).triu(1)
        scores = scores.masked_fill(future, -1e4)  # -inf can give NaN
        return scores.softmax(-1) @ V
