- label: wrong
  note: Guesses that K comes already transposed when its shape is (B, d, Sk) and the queries differ in number, which misreads square keys.
  witness: |
    import torch
    scaled_dot_product_attention(torch.tensor([[[5., 0.]]]), torch.tensor([[[0., 0.], [1., 0.]]]), torch.tensor([[[0.], [10.]]]))  # expected: tensor([[[9.7168]]])
  code: |
    import math

    def scaled_dot_product_attention(Q, K, V):
        d = Q.shape[-1]
        if K.shape == Q.shape or K.shape[1:] != (d, V.shape[1]):
            K = K.transpose(1, 2)
        return (Q @ K / math.sqrt(d)).softmax(-1) @ V
