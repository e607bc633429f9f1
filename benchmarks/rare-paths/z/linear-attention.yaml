- label: wrong
  note: "The exponent in the feature map is floored at -15, so very negative keys look alike, which shows when a huge query keeps the denominator above 1."
  witness: |
    import torch
    linear_attention(torch.full((1, 2, 1), 1e7), torch.tensor([[[-15.], [-30.]]]), torch.tensor([[[1.], [9.]]]))  # expected: tensor([[[1.000002], [1.000002]]])
  code: |
    import torch

    def phi(x):
        return torch.where(x > 0, x + 1, x.clamp(-15, 0).exp())

    def linear_attention(Q, K, V):
        q, k = phi(Q), phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[..., None] + 1e-6)
