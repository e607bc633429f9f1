- label: wrong
  note: Masks tokens whose key and value are both all zero, as padding.
  witness: |
    scaled_dot_product_attention(torch.zeros(1,1,1),torch.tensor([[[1.],[0.]]]),torch.tensor([[[2.],[0.]]]))
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        pad = (K == 0).all(-1) & (V == 0).all(-1)
        pad = pad & ~pad.all(-1, keepdim=True)
        return s.masked_fill(pad[:, None], -math.inf).softmax(-1) @ V
