- label: wrong
  note: "A short last block is padded with scores of -50000, which take all the weight when every real score of a query is lower still."
  witness: |
    import torch
    flash_attention(torch.full((1, 3, 1), -250.0), torch.full((1, 3, 1), 250.0), torch.ones(1, 3, 1), 2).flatten().tolist()  # right: [1.0, 1.0, 1.0]
  code: |
    import math
    import torch
    import torch.nn.functional as F

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        block_size = min(block_size, S)
        m, l, o = Q.new_full((B, S, 1), -math.inf), Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for j in range(0, S, block_size):
            s = Q @ K[:, j:j + block_size].transpose(1, 2) / math.sqrt(D)
            v = V[:, j:j + block_size]
            short = block_size - v.shape[1]
            if short:
                s, v = F.pad(s, (0, short), value=-5e4), F.pad(v, (0, 0, 0, short))
            new = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            e, shrink = (s - new).exp(), (m - new).exp()
            m, l, o = new, shrink * l + e.sum(-1, keepdim=True), shrink * o + e @ v
        return o / l
