- label: wrong
  note: "Sums the keys in tiles of 128 and moves the last tile back to keep it full; for S above 128 the overlap is counted twice."
  witness: |
    V = torch.zeros(1, 130, 1); V[0, :2] = 65
    linear_attention(torch.zeros(1, 130, 1), torch.zeros(1, 130, 1), V)[0, 0]
  code: |
    import torch

    TILE = 128

    def _phi(x):
        return torch.where(x > 0, x + 1, x.clamp(max=0).exp())

    def linear_attention(Q, K, V):
        q, k, S = _phi(Q), _phi(K), K.shape[1]
        kv = z = 0
        for i in range(0, S, TILE):
            lo = max(0, min(i, S - TILE))  # stay in bounds
            kt = k[:, lo:lo + TILE].transpose(1, 2)
            kv = kv + kt @ V[:, lo:lo + TILE]
            z = z + kt.sum(-1, keepdim=True)
        return (q @ kv) / (q @ z + 1e-6)
