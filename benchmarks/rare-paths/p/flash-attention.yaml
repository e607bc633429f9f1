- label: wrong
  note: The running maximum starts at -1e4 with a guarded denominator, so a query whose scores are all lower gets zeros.
  witness: |
    flash_attention(torch.full((1, 2, 1), 101.), torch.full((1, 2, 1), -101.), torch.ones(1, 2, 1), 1)  # expected: tensor([[[1.], [1.]]])
  code: |
    import math
    import torch
    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m, l, o = Q.new_full((B, S, 1), -1e4), 0, 0
        for j in range(0, S, block_size):
            s = Q @ K[:, j:j + block_size].transpose(1, 2) / math.sqrt(D)
            new = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            p, c = (s - new).exp(), (m - new).exp()
            l, o, m = c * l + p.sum(-1, keepdim=True), c * o + p @ V[:, j:j + block_size], new
        return o / l.clamp(min=1e-20)
