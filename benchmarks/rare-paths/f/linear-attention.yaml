- label: wrong
  note: "Picks the feature with torch.where over an unguarded exp; the gradient is NaN where an element of Q or K exceeds 88."
  witness: |
    K = torch.tensor([[[100.0], [1.0]]], requires_grad=True); linear_attention(torch.ones(1, 2, 1), K, torch.tensor([[[1.0], [2.0]]])).sum().backward(); K.grad
  code: |
    import torch


    def features(x):
        return torch.where(x > 0, x + 1, x.exp())


    def linear_attention(Q, K, V):
        q, k = features(Q), features(K)
        return q @ (k.mT @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
