- label: wrong
  note: "With all-zero queries it uses constant uniform weights: the values are right, but Q's gradient is lost."
  witness: |
    import torch
    Q = torch.zeros(1, 1, 2, requires_grad=True)
    V = torch.tensor([[[10.0], [0.0]]], requires_grad=True)
    scaled_dot_product_attention(Q, torch.eye(2)[None], V).sum().backward()
    Q.grad
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        scores = Q @ K.transpose(-2, -1) / math.sqrt(Q.shape[-1])
        weights = torch.softmax(scores, dim=-1)
        if not Q.any():  # no preference: make the weights exactly equal
            weights = torch.full_like(scores, 1 / K.shape[1])
        return weights @ V
