- label: wrong
  note: Zeroes the future scores with tril and then masks by value, so an earlier key with a score of exactly 0 is masked too unless its whole row is 0.
  witness: |
    causal_attention(torch.tensor([[[1.], [1.]]]), torch.tensor([[[0.], [1.]]]), torch.tensor([[[10.], [0.]]]))  # expected: tensor([[[10.0000], [ 2.6894]]])
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        s = (Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])).tril()
        hidden = torch.ones_like(s, dtype=torch.bool).triu(1)
        hidden = torch.where(s.any(-1, keepdim=True), s == 0, hidden) & ~torch.eye(s.shape[-1], dtype=torch.bool)
        return s.masked_fill(hidden, -math.inf).softmax(-1) @ V
