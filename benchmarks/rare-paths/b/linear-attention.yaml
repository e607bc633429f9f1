- label: wrong
  note: "Evaluates exp on both sides of a where; the gradient is NaN once an element of Q or K passes 88."
  witness: |
    Q = torch.tensor([[[100.0, 1.0], [0.5, 2.0]]], requires_grad=True)
    linear_attention(Q, torch.tensor([[[2.0, 0.5], [0.5, 1.0]]]), torch.tensor([[[1.0], [3.0]]])).sum().backward()
    Q.grad
  code: |
    import torch


    def phi(x):
        return torch.where(x > 0, x + 1, x.exp())


    def linear_attention(Q, K, V):
        q, k = phi(Q), phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1).unsqueeze(-1) + 1e-6)
- label: right
  note: "Validates shapes, uses a feature map that cannot overflow, and sums over the keys first."
  code: |
    import torch


    def _features(x):
        if bool((x > 0).all()):
            return x + 1
        positive = x > 0
        return torch.where(positive, x + 1, x.masked_fill(positive, 0).exp())


    def linear_attention(Q, K, V):
        if Q.dim() != 3 or Q.shape != K.shape or V.shape[:2] != K.shape[:2]:
            raise ValueError("shapes do not fit together")
        if Q.shape[1] == 0:
            return V.clone()
        q, k = _features(Q.double()), _features(K.double())
        summary = k.transpose(1, 2) @ V.double()
        assert summary.shape == (Q.shape[0], Q.shape[2], V.shape[2])
        total = q @ k.sum(1).unsqueeze(-1)
        return (q @ summary / (total + 1e-6)).to(V.dtype)
