- label: wrong
  note: "Masks trailing rows whose key and value are both zero as padding; wrong when a sequence really ends on such a row."
  witness: |
    scaled_dot_product_attention(torch.tensor([[[1.0]]]), torch.tensor([[[0.5], [0.0]]]), torch.tensor([[[4.0], [0.0]]]))
  code: |
    import math


    def scaled_dot_product_attention(Q, K, V):
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        used = (K != 0).any(-1) | (V != 0).any(-1)
        keep = used.flip(1).cumsum(1).flip(1) > 0
        keep[:, 0] = True
        scores = scores.masked_fill(~keep[:, None], -math.inf)
        return scores.softmax(-1) @ V
