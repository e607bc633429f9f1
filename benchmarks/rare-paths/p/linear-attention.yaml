- label: wrong
  note: The exponent is clamped at -15, which overstates a very negative feature that meets a huge one.
  witness: |
    linear_attention(torch.tensor([[[-30., 0.5]] * 2]), torch.tensor([[[1e7, 0.5], [0.5, 0.5]]]), torch.tensor([[[1.], [0.]]]))  # expected: tensor([[[0.5000], [0.5000]]])
  code: |
    import torch
    def phi(x):
        return torch.where(x > 0, x + 1, x.clamp(-15, 0).exp())
    def linear_attention(Q, K, V):
        q, k = phi(Q), phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
