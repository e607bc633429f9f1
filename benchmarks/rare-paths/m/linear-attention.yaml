- label: wrong
  note: "Floors the features at 1e-4, as Performer's kernel epsilon does, which shows when a very negative query channel meets a huge key channel."
  witness: |
    Q = torch.tensor([[[-30.0, 1.0], [-30.0, 1.0]]])
    K = torch.tensor([[[20000.0, -30.0], [-30.0, 1.0]]])
    linear_attention(Q, K, torch.tensor([[[9.0], [0.0]]]))  # should be about 0
  code: |
    import torch
    import torch.nn.functional as F

    def phi(x):
        return (F.elu(x) + 1).clamp(min=1e-4)  # elu + 1 rounds to 0; keep the features positive

    def linear_attention(Q, K, V):
        q, k = phi(Q), phi(K)
        return q @ (k.transpose(1, 2) @ V) / (q @ k.sum(1)[..., None] + 1e-6)
