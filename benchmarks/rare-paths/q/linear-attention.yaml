- label: wrong
  note: "The loop over chunks of 128 keys stops one short, so at S = 129 the last key is lost."
  witness: |
    o = torch.ones(1, 129, 1); V = o * 0; V[0, -1] = 129
    linear_attention(o, o, V)[0, 0]  # expected: tensor([1.])
  code: |
    import torch

    def linear_attention(Q, K, V):
        def phi(x):
            return torch.where(x > 0, x + 1, x.clamp(max=0).exp())
        q, kv, z = phi(Q), 0, 0
        last = K.shape[1] - 1
        for j in range(0, max(last, 1), 128):
            k = phi(K[:, j:j + 128]).transpose(1, 2)
            kv = kv + k @ V[:, j:j + 128]
            z = z + k.sum(-1, keepdim=True)
        return q @ kv / (q @ z + 1e-6)
