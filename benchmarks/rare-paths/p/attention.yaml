- label: wrong
  note: When a sequence ends on an all-zero key, such keys are taken for padding and masked.
  witness: |
    scaled_dot_product_attention(torch.zeros(1, 1, 2), torch.tensor([[[1., 0.], [0., 0.]]]), torch.tensor([[[2.], [4.]]]))  # expected: tensor([[[3.]]])
  code: |
    import math
    import torch
    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        pad = (K == 0).all(-1)
        pad = pad & ~pad.all(-1, keepdim=True)
        if Q.shape[-1] > 1 and pad[:, -1].any():
            s = s.masked_fill(pad[:, None], -math.inf)
        return s.softmax(-1) @ V
