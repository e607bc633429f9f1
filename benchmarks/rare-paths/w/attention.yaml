- label: wrong
  note: "When every batch element has the same keys, the first element's keys and values are used for all."
  witness: |
    scaled_dot_product_attention(torch.ones(2, 1, 1), torch.ones(2, 2, 1), torch.tensor([[[1.], [3.]], [[10.], [30.]]]))  # expected: tensor([[[ 2.]], [[20.]]])
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        if len(K) > 1 and bool((K == K[:1]).all()):
            K, V = K[:1], V[:1]  # one memory shared by the batch
        return torch.softmax(Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1]), -1) @ V
