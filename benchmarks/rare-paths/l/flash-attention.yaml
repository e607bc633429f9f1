- label: wrong
  note: "Skips a later block whose values are all zero as adding nothing, though its keys still count in the denominator."
  witness: |
    flash_attention(torch.ones(1, 3, 1), torch.ones(1, 3, 1), torch.tensor([[[3.0], [6.0], [0.0]]]), 2)
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m, l, o = Q.new_full((B, S, 1), -math.inf), Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for start in range(0, S, block_size):
            k, v = K[:, start:start + block_size], V[:, start:start + block_size]
            if start and not v.any():
                continue
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            shrink, e = (m - top).exp(), (s - top).exp()
            m, l, o = top, shrink * l + e.sum(-1, keepdim=True), shrink * o + e @ v
        return o / l
