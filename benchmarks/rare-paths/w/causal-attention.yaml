- label: wrong
  note: "All-zero queries take a running-mean shortcut, which gives Q no gradient."
  witness: |
    Q = torch.zeros(1, 2, 1, requires_grad=True); V = torch.tensor([[[0.], [4.]]], requires_grad=True)
    causal_attention(Q, torch.tensor([[[1.], [3.]]]), V).sum().backward()
    Q.grad  # expected: tensor([[[0.], [2.]]])
  code: |
    import math
    import torch

    def causal_attention(Q, K, V):
        S = Q.shape[1]
        if not Q.any():
            return V.cumsum(1) / torch.arange(1, S + 1)[:, None]
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        future = torch.ones(S, S, dtype=torch.bool).triu(1)
        return scores.masked_fill(future, -math.inf).softmax(-1) @ V
