- label: wrong
  note: "The feature map takes exp of every element before choosing a branch, so an element above 88 gives a NaN gradient."
  witness: |
    import torch
    Q = torch.tensor([[[100.0, 1.0]]], requires_grad=True)
    linear_attention(Q, torch.ones(1, 1, 2), torch.ones(1, 1, 1)).sum().backward()
    bool(Q.grad.isfinite().all())  # expected: True
  code: |
    import torch

    def linear_attention(Q, K, V):
        phi = lambda x: torch.where(x > 0, x + 1, x.exp())
        q, k = phi(Q), phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[..., None] + 1e-6)
