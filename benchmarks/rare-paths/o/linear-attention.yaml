- label: wrong
  note: "Clamps the exponent of the feature map at -10; matters when a very negative query meets huge keys."
  witness: |
    linear_attention(torch.tensor([[[-14.,0.]]*2]),torch.tensor([[[1e5,0.],[0.,0.]]]),torch.tensor([[[1.],[0.]]]))  # expected: 0.52
  code: |
    import torch
    def linear_attention(Q, K, V):
        q, k = (torch.where(t > 0, t + 1, t.clamp(-10, 0).exp()) for t in (Q, K))
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[..., None] + 1e-6)
