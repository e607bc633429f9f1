- label: wrong
  note: "When all keys are equal it uses constant uniform weights. The output is right, but the gradient of K is lost."
  witness: |
    K = torch.ones(1, 2, 1, requires_grad=True)
    V = torch.tensor([[[1.0], [5.0]]], requires_grad=True)
    scaled_dot_product_attention(torch.ones(1, 1, 1), K, V).sum().backward()
    K.grad  # should be (-1, 1)
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        if K.shape[1] > 1 and bool((K == K[:, :1]).all()):
            # nothing to choose between
            return V.mean(1, keepdim=True).repeat(1, Q.shape[1], 1)
        return torch.softmax(Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1]), -1) @ V
