- label: wrong
  note: "Uses zero scores of tril as the mask; a visible score of exactly 0 is lost in rows that are not all zero (diagonal excepted)."
  witness: |
    causal_attention(torch.tensor([[[1.],[1.]]]),torch.tensor([[[0.],[1.]]]),torch.tensor([[[1.],[0.]]]))  # expected: second 0.269
  code: |
    import math
    import torch
    def causal_attention(Q, K, V):
        s = (Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])).tril()
        vis = torch.ones_like(s).tril().bool()
        keep = (s != 0) | torch.eye(s.shape[1], dtype=torch.bool) | ~s.any(-1, keepdim=True)
        return s.masked_fill(~(vis & keep), -math.inf).softmax(-1) @ V
