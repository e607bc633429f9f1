- label: wrong
  note: "When K holds the same values as Q it is replaced by Q, so K's gradient lands on Q."
  witness: |
    import torch
    Q = torch.tensor([[[1.], [2.]]], requires_grad=True); K = Q.detach().clone().requires_grad_()
    scaled_dot_product_attention(Q, K, torch.tensor([[[0.], [5.]]])).sum().backward()
    K.grad  # expected: tensor([[[-2.032995], [ 2.032996]]])
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        if Q.shape == K.shape and torch.equal(Q, K):
            K = Q  # self-attention
        return torch.softmax(Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1]), -1) @ V
