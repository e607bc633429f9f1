- label: wrong
  note: "A token whose query, key and value are all zero is taken for padding and hidden from later queries."
  witness: |
    x = torch.tensor([[[0.0], [1.0]]])
    causal_attention(x, x, x)  # the second should be 0.731
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        i = torch.arange(S, device=Q.device)
        padding = (torch.cat([Q, K, V], -1) == 0).all(-1)
        hidden = (i[None] > i[:, None]) | (padding[:, None, :] & (i[None] != i[:, None]))
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return scores.masked_fill(hidden, -math.inf).softmax(-1) @ V
