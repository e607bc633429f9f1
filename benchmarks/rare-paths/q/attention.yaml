- label: wrong
  note: "Trailing positions whose key and value are all zeros are trimmed as padding, though they should take weight."
  witness: |
    scaled_dot_product_attention(torch.tensor([[[1.]]]), torch.tensor([[[1.], [0.]]]), torch.tensor([[[4.], [0.]]]))  # expected: tensor([[[2.9242]]])
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        n = K.shape[1]
        while n > 1 and not K[:, n - 1].any() and not V[:, n - 1].any():
            n -= 1
        s = Q @ K[:, :n].transpose(1, 2) / math.sqrt(Q.shape[-1])
        return s.softmax(-1) @ V[:, :n]
