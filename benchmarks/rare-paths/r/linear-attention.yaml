- label: wrong
  note: "The exponent is clamped at -10, which shows when a very negative query channel meets a huge key channel."
  witness: |
    linear_attention(torch.tensor([[[-30.0, 0.5], [-30.0, 0.5]]]), torch.tensor([[[3e4, -5.0], [0.5, 0.5]]]), torch.tensor([[[10.0], [1.0]]]))  # expected: tensor([[[1.0402], [1.0402]]])
  code: |
    import torch

    def _phi(x):
        return torch.where(x > 0, x + 1, x.clamp(-10, 0).exp())
    def linear_attention(Q, K, V):
        q, k = _phi(Q), _phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
