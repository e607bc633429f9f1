- label: wrong
  note: "Features are floored at e^-12, which is wrong when very negative keys meet queries large enough to keep the denominator above 1."
  witness: |
    linear_attention(torch.full((1, 2, 1), 1e6), torch.tensor([[[-13.], [-30.]]]), torch.tensor([[[1.], [0.]]]))  # expected: tensor([[[1.0000], [1.0000]]])
  code: |
    import torch


    def features(x):
        return torch.where(x > 0, x + 1, x.clamp(-12, 0).exp())


    def linear_attention(Q, K, V):
        q, k = features(Q), features(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[:, :, None] + 1e-6)
