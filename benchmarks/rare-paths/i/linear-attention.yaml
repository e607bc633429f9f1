- label: wrong
  note: "When Q and K hold equal values it reuses the features of Q, so K's gradient goes to Q."
  witness: |
    Q = torch.tensor([[[1.0], [2.0]]], requires_grad=True)
    K = Q.detach().clone().requires_grad_()
    linear_attention(Q, K, torch.tensor([[[0.0], [10.0]]])).sum().backward()
    Q.grad, K.grad
  code: |
    import torch

    def phi(x):
        return torch.where(x > 0, x + 1, x.clamp(max=0).exp())

    def linear_attention(Q, K, V):
        q = phi(Q)
        k = q if torch.equal(Q, K) else phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
