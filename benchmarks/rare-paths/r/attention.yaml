- label: wrong
  note: "Keys are padded to a multiple of 8 with a raw score of -1e4, so the padding wins when every scaled score is below -1e4/sqrt(d)."
  witness: |
    scaled_dot_product_attention(torch.full((1, 1, 64), 15.0), torch.full((1, 2, 64), -15.0), torch.tensor([[[1.0], [3.0]]]))  # expected: tensor([[[2.]]])
  code: |
    import math
    import torch
    import torch.nn.functional as F

    def scaled_dot_product_attention(Q, K, V):
        extra = -K.shape[1] % 8
        s = F.pad(Q @ K.transpose(1, 2), (0, extra), value=-1e4)
        return (s / math.sqrt(Q.shape[-1])).softmax(-1) @ F.pad(V, (0, 0, 0, extra))
