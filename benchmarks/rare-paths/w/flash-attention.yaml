- label: wrong
  note: "A short last block is padded with scores of -50000, which win when a query's real scores are all lower."
  witness: |
    flash_attention(torch.full((1, 3, 1), -250.), torch.full((1, 3, 1), 240.), torch.ones(1, 3, 1), 2)  # expected: tensor([[[1.], [1.], [1.]]])
  code: |
    import math
    import torch
    import torch.nn.functional as F

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        size = min(block_size, S)
        m, l, o = Q.new_full((B, S, 1), -math.inf), Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for j in range(0, S, size):
            s, v = Q @ K[:, j:j + size].transpose(1, 2) / math.sqrt(D), V[:, j:j + size]
            short = size - v.shape[1]
            if short:
                s, v = F.pad(s, (0, short), value=-5e4), F.pad(v, (0, 0, 0, short))
            new = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            p, shrink = (s - new).exp(), (m - new).exp()
            l, o, m = shrink * l + p.sum(-1, keepdim=True), shrink * o + p @ v, new
        return o / l
