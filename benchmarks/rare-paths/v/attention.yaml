- label: wrong
  note: "A last token whose key and value are all zeros is taken for padding and masked out."
  witness: |
    scaled_dot_product_attention(torch.zeros(1, 1, 1), torch.tensor([[[1.], [0.]]]), torch.tensor([[[4.], [0.]]]))  # expected: tensor([[[2.]]])
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        pad = (K == 0).all(-1) & (V == 0).all(-1) & (torch.arange(K.shape[1]) == K.shape[1] - 1)
        if K.shape[1] > 1:  # a blank last token is padding
            s = s.masked_fill(pad[:, None, :], float("-inf"))
        return s.softmax(-1) @ V
