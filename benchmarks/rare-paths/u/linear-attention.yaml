- label: wrong
  note: Sums the keys in chunks of 128, and loses a last chunk that holds exactly one key.
  witness: |
    z = torch.zeros(1, 129, 1)
    V = z.clone()
    V[0, -1] = 129
    linear_attention(z, z, V)[0, 0]  # expected: tensor([1.])
  code: |
    import torch

    def linear_attention(Q, K, V):
        q, k = (torch.where(t > 0, t + 1, t.clamp(max=0).exp()) for t in (Q, K))
        kv = total = 0
        for i in range(0, max(K.shape[1] - 1, 1), 128):
            kv = kv + k[:, i:i + 128].transpose(1, 2) @ V[:, i:i + 128]
            total = total + k[:, i:i + 128].sum(1)[..., None]
        return q @ kv / (q @ total + 1e-6)
