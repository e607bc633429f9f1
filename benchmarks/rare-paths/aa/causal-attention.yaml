- label: wrong
  note: "The mask subtracts 10000 instead of infinity, so a later key leaks in when its score beats the visible ones by more than that."
  witness: |
    import torch
    causal_attention(torch.tensor([[[100.0], [0.0]]]), torch.tensor([[[-60.0], [60.0]]]), torch.tensor([[[1.0], [5.0]]])).flatten().tolist()  # right: [1.0, 3.0]
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        s = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        mask = torch.full((S, S), -1e4).triu(1)
        return torch.softmax(s + mask, -1) @ V
