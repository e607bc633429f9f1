- label: wrong
  note: "The exponent is floored at -10, which shows when a query far below that meets huge keys."
  witness: |
    linear_attention(torch.tensor([[[-11., -30.]] * 2]), torch.tensor([[[1e6, 0.], [0., 1e6]]]), torch.tensor([[[1.], [0.]]]))[0, 0]  # expected: [1.0]
  code: |
    import torch

    def linear_attention(Q, K, V):
        q, k = (torch.where(x > 0, x + 1, x.clamp(-10, 0).exp()) for x in (Q, K))
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[..., None] + 1e-6)
