- label: wrong
  note: "The exponent in the feature map is clamped at -10, which shows when a very negative query channel meets a huge key channel."
  witness: |
    import torch
    Q = torch.tensor([[[-30.0, 1.0], [-30.0, 1.0]]])
    K = torch.tensor([[[1e4, -30.0], [-30.0, 0.5]]])
    linear_attention(Q, K, torch.tensor([[[10.0], [1.0]]]))[0, 0].item()  # right: 1.0
  code: |
    import torch

    def _phi(x):
        return torch.where(x > 0, x + 1, x.clamp(-10, 0).exp())

    def linear_attention(Q, K, V):
        q, k = _phi(Q), _phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
