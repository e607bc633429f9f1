- label: wrong
  note: "The exponent in the feature map is floored at -10, which shows when a very negative query channel meets a very large key channel."
  witness: |
    import torch
    Q = torch.tensor([[[-30.0, 0.5], [-30.0, 0.5]]])
    K = torch.tensor([[[1e5, 0.5], [0.5, 0.5]]])
    linear_attention(Q, K, torch.tensor([[[1.0], [0.0]]])).flatten()  # right: tensor([0.5000, 0.5000])
  code: |
    import torch

    def features(x):
        return torch.where(x > 0, x + 1, x.clamp(-10.0, 0.0).exp())

    def linear_attention(Q, K, V):
        q, k = features(Q), features(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
