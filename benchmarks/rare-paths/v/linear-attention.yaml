- label: wrong
  note: "The feature map is a where over x + 1 and a bare exp, so an element above 88 makes its gradient NaN."
  witness: |
    K = torch.tensor([[[100.], [1.]]], requires_grad=True)
    linear_attention(torch.ones(1, 2, 1), K, torch.tensor([[[1.], [50.]]])).sum().backward()
    K.grad  # expected: tensor([[[-0.0185], [ 0.9330]]])
  code: |
    import torch
    import torch.nn.functional as F

    def linear_attention(Q, K, V):
        q = F.elu(Q) + 1
        k = torch.where(K > 0, K + 1, K.exp())
        q = torch.where(Q > 0, q, Q.clamp(max=0).exp())
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
