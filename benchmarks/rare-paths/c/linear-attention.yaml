- label: wrong
  note: "Evaluates exp on both sides of a where, so an element above 88 gets a NaN gradient."
  witness: |
    Q = torch.tensor([[[100.0, 1.0], [0.5, 2.0]]], requires_grad=True)
    linear_attention(Q, torch.tensor([[[1.0, 0.0], [0.0, 2.0]]]), torch.tensor([[[1.0], [3.0]]])).sum().backward()
    Q.grad
  code: |
    import torch


    def phi(x):
        return torch.where(x > 0, x + 1, x.exp())


    def linear_attention(Q, K, V):
        q, k = phi(Q), phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
- label: right
  note: "Float64 features with a guarded exp, and a shortcut for all-positive inputs."
  code: |
    import torch


    def _features(x):
        x = x.double()
        positive = x > 0
        if positive.all():
            return x + 1
        return torch.where(positive, x + 1, x.masked_fill(positive, 0).exp())


    def linear_attention(Q, K, V):
        if Q.dim() != 3 or Q.shape != K.shape or V.shape[:2] != K.shape[:2]:
            raise ValueError("shapes do not match")
        q, k = _features(Q), _features(K)
        summary = k.transpose(1, 2) @ V.double()
        assert summary.shape[1:] == (Q.shape[2], V.shape[2])
        return (q @ summary / (q @ k.sum(1)[:, :, None] + 1e-6)).to(V.dtype)
