- label: wrong
  note: "The mask is made by zeroing the upper triangle and then masking zeros off the diagonal, so an earlier key scoring exactly 0 is hidden unless the query is zero."
  witness: |
    import torch
    e = torch.eye(2)[None]
    causal_attention(e, e.clone(), torch.tensor([[[10.0], [0.0]]]))  # expected: tensor([[[10.0000], [ 3.3024]]])
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        s = (Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])).tril()
        hide = torch.ones(S, S, dtype=torch.bool).triu(1)
        empty = (s == 0).all(-1, keepdim=True)
        hide = hide | ((s == 0) & ~empty & ~torch.eye(S, dtype=torch.bool))
        return s.masked_fill(hide, float('-inf')).softmax(-1) @ V
