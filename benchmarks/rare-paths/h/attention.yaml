- label: wrong
  note: "Shifts the scores only when some score could overflow; a query whose scores are all below about -104 gives NaN if no score in the call is large."
  witness: |
    scaled_dot_product_attention(torch.tensor([[[-100.0]]]), torch.tensor([[[10.0], [9.0]]]), torch.tensor([[[1.0], [3.0]]]))
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        scores = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        if scores.max() > 30:  # only pay for the shift when exp could blow up
            scores = scores - scores.amax(-1, keepdim=True).detach()
        e = scores.exp()
        return (e / e.sum(-1, keepdim=True)) @ V
