- label: wrong
  note: "Evaluates exp on both sides of a where; the gradient is NaN for an element above about 88."
  witness: |
    Q = torch.tensor([[[95.0, 1.0], [0.5, 2.0]]], requires_grad=True)
    linear_attention(Q, torch.tensor([[[2.0, 0.5], [0.5, 1.0]]]), torch.tensor([[[1.0], [3.0]]])).sum().backward()
    Q.grad
  code: |
    import torch


    def _phi(x):
        return torch.where(x > 0, x + 1, x.exp())


    def linear_attention(Q, K, V):
        q, k = _phi(Q), _phi(K)
        summary = k.transpose(1, 2) @ V
        return (q @ summary) / (q @ k.sum(1).unsqueeze(-1) + 1e-6)
- label: right
  note: "Factors the sums, with shape checks and a feature map that is safe on both sides and short for positive input."
  code: |
    import torch


    def _phi(x):
        positive = x > 0
        if positive.all():
            return x + 1
        return torch.where(positive, x + 1, x.masked_fill(positive, 0).exp())


    def linear_attention(Q, K, V):
        if Q.dim() != 3 or Q.shape != K.shape or V.shape[:2] != K.shape[:2]:
            raise ValueError("Q, K and V do not fit together")
        q, k = _phi(Q), _phi(K)
        summary = k.transpose(1, 2) @ V
        assert summary.shape[1:] == (K.shape[2], V.shape[2])
        return (q @ summary) / (q @ k.sum(1).unsqueeze(-1) + 1e-6)
