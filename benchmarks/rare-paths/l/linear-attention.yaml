- label: wrong
  note: "Floors the features at 1e-5 to keep them positive. A very negative query channel then picks up weight from a huge key channel."
  witness: |
    linear_attention(torch.tensor([[[-30.0, 1.0], [1.0, 1.0]]]), torch.tensor([[[1e5, -5.0], [1.0, 1.0]]]), torch.tensor([[[10.0], [0.0]]]))
  code: |
    import torch

    def phi(x):
        features = torch.where(x > 0, x + 1, x.clamp(max=0).exp())
        return features.clamp(min=1e-5)

    def linear_attention(Q, K, V):
        q, k = phi(Q), phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
