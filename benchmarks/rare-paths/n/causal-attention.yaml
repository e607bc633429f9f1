- label: wrong
  note: Masks through tril and a test for zero, so visible scores of exactly 0 are dropped in rows that have other scores.
  witness: |
    causal_attention(torch.ones(1,2,1),torch.tensor([[[0.],[1.]]]),torch.tensor([[[1.],[0.]]]))
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        s = (Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])).tril()
        future = torch.ones_like(s, dtype=torch.bool).triu(1)
        mask = torch.where((s != 0).any(-1, keepdim=True), s == 0, future)
        return s.masked_fill(mask, -math.inf).softmax(-1) @ V
