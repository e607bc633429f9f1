- label: wrong
  note: "Trailing positions whose keys and values are all zeros are masked as padding, though every query sees every key."
  witness: |
    scaled_dot_product_attention(torch.zeros(1, 1, 1), torch.tensor([[[1.0], [0.0]]]), torch.tensor([[[4.0], [0.0]]]))
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        blank = (K == 0).all(-1) & (V == 0).all(-1)
        padding = blank.flip(-1).cumprod(-1).flip(-1).bool()
        padding = padding & ~padding.all(-1, keepdim=True)
        scores = scores.masked_fill(padding[:, None, :], -math.inf)
        return scores.softmax(-1) @ V
