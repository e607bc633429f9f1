- label: wrong
  note: "A later block whose values are all zero is skipped, although its keys belong in the denominator."
  witness: |
    flash_attention(torch.ones(1, 2, 1), torch.ones(1, 2, 1), torch.tensor([[[4.], [0.]]]), 1)  # expected: tensor([[[2.], [2.]]])
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -math.inf)
        l, o = Q.new_zeros(B, S, 1), Q.new_zeros(B, S, D)
        for j in range(0, S, block_size):
            k, v = K[:, j:j + block_size], V[:, j:j + block_size]
            if j and not v.any():
                continue
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            new = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            e, shrink = (s - new).exp(), (m - new).exp()
            l, o, m = shrink * l + e.sum(-1, keepdim=True), shrink * o + e @ v, new
        return o / l
