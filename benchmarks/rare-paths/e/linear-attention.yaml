- label: wrong
  note: "Builds the feature map from a positive and a negative branch, with the constant 1 between them; the gradient is 0 at elements of Q or K that are exactly 0."
  witness: |
    K = torch.tensor([[[0.0], [2.0]]], requires_grad=True)
    linear_attention(torch.ones(1, 2, 1), K, torch.tensor([[[4.0], [8.0]]])).sum().backward()
    K.grad
  code: |
    import torch


    def _features(x):
        below = torch.where(x < 0, x.clamp(max=0).exp(), torch.ones_like(x))
        return torch.where(x > 0, x + 1, below)


    def linear_attention(Q, K, V):
        q, k = _features(Q), _features(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
