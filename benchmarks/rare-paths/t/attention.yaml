- label: wrong
  note: "Trailing keys that are all zeros are taken for padding and masked out."
  witness: |
    import torch
    scaled_dot_product_attention(torch.tensor([[[1.0, 0.0]]]), torch.tensor([[[-1.0, 1.0], [0.0, 0.0]]]), torch.tensor([[[0.0], [10.0]]]))  # expected: tensor([[[6.6976]]])
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        pad = (K == 0).all(-1).flip(1).cumprod(1).flip(1).bool()
        pad = pad & ~pad.all(-1, keepdim=True)
        s = s.masked_fill(pad[:, None, :], float('-inf'))
        return s.softmax(-1) @ V
