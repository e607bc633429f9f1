- label: wrong
  note: "Takes K as already transposed when it has the shape of Q transposed; wrong when Sq = Sk = d > 1."
  witness: |
    torch.manual_seed(0); scaled_dot_product_attention(torch.randn(1, 5, 5), torch.randn(1, 5, 5), torch.randn(1, 5, 2))
  code: |
    import math

    import torch


    def scaled_dot_product_attention(Q, K, V):
        keys = K if K.shape == Q.mT.shape else K.mT
        return torch.softmax(Q @ keys / math.sqrt(Q.shape[-1]), -1) @ V
