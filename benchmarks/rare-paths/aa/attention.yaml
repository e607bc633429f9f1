- label: wrong
  note: "The maximum is subtracted only when some score is large and positive, so a query whose scores are all very negative gets 0/0 when no score is above 30."
  witness: |
    import torch
    scaled_dot_product_attention(torch.tensor([[[-100.0]]]), torch.tensor([[[10.0], [9.0]]]), torch.tensor([[[1.0], [3.0]]])).item()  # right: 3.0
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        if s.max() > 30:
            s = s - s.amax(-1, keepdim=True).detach()
        e = s.exp()
        return (e / e.sum(-1, keepdim=True)) @ V
