- label: wrong
  note: "The loop over blocks of 64 keys stops one short, so a last block of a single key is dropped."
  witness: |
    V = torch.zeros(1, 65, 1); V[0, 64] = 65
    linear_attention(torch.ones(1, 65, 1), torch.ones(1, 65, 1), V)[0, 0]  # expected: tensor([1.])
  code: |
    import torch

    def linear_attention(Q, K, V):
        q, k = (torch.where(t > 0, t + 1, t.clamp(max=0).exp()) for t in (Q, K))
        last = K.shape[1] - 1
        kv, total = 0, 0
        for j in range(0, max(last, 1), 64):
            block = k[:, j:j + 64].transpose(1, 2)
            kv = kv + block @ V[:, j:j + 64]
            total = total + block.sum(2, keepdim=True)
        return q @ kv / (q @ total + 1e-6)
