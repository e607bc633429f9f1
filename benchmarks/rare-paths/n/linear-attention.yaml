- label: wrong
  note: Floors the features at 1e-4, which matters when very negative elements meet huge ones.
  witness: |
    linear_attention(torch.tensor([[[-20.,0.1]]*2]),torch.tensor([[[1e4,0.1],[.1,.1]]]),torch.tensor([[[1.],[0.]]]))
  code: |
    import torch

    def linear_attention(Q, K, V):
        phi = lambda x: torch.where(x > 0, x + 1, x.clamp(max=0).exp()).clamp(min=1e-4)
        q, k = phi(Q), phi(K)
        return q @ (k.mT @ V) / (q @ k.sum(1)[..., None] + 1e-6)
