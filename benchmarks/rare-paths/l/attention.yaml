- label: wrong
  note: "Subtracts the row maximum only if some score could overflow. If none is large and one query's scores are all very negative, it gives NaN."
  witness: |
    scaled_dot_product_attention(torch.tensor([[[-100.0], [0.1]]]), torch.tensor([[[10.0], [9.0]]]), torch.tensor([[[1.0], [3.0]]]))
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        if s.max().abs() > 20:
            s = s - s.amax(-1, keepdim=True).detach()
        e = s.exp()
        return (e / e.sum(-1, keepdim=True)) @ V
