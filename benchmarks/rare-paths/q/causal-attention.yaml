- label: wrong
  note: "The shift includes future scores and the safe path is taken only when a total is exactly 0, so a future score about 100 above the visible ones leaves denormal weights."
  witness: |
    causal_attention(torch.tensor([[[0.], [1.], [0.]]]), torch.tensor([[[0.], [1.], [104.2]]]), torch.tensor([[[10.], [0.], [0.]]]))  # expected: tensor([[[10.0000], [ 2.6894], [ 3.3333]]])
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        seen = torch.ones(S, S, dtype=torch.bool).tril()
        e = (s - s.amax(-1, keepdim=True).detach()).exp() * seen
        total = e.sum(-1, keepdim=True)
        if (total == 0).any():
            return s.masked_fill(~seen, -math.inf).softmax(-1) @ V
        return (e / total) @ V
