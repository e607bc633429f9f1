- label: wrong
  note: "An off-by-one in the loop over chunks of 64 drops a last chunk of one key, at S = 65 or 129."
  witness: |
    V = torch.zeros(1, 65, 1)
    V[0, -1] = 65
    linear_attention(torch.ones(1, 65, 1), torch.ones(1, 65, 1), V)[0, 0]
  code: |
    import torch

    CHUNK = 64

    def phi(x):
        return torch.where(x > 0, x + 1, x.clamp(max=0).exp())

    def linear_attention(Q, K, V):
        q, k, last = phi(Q), phi(K), K.shape[1] - 1
        state, total = k[:, :CHUNK].transpose(1, 2) @ V[:, :CHUNK], k[:, :CHUNK].sum(1)
        for start in range(CHUNK, last, CHUNK):
            block = k[:, start:start + CHUNK]
            state = state + block.transpose(1, 2) @ V[:, start:start + CHUNK]
            total = total + block.sum(1)
        return q @ state / (q @ total[:, :, None] + 1e-6)
