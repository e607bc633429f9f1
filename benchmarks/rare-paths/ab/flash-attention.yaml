- label: wrong
  note: "A later block whose values are all zero is skipped as adding nothing, though its keys still belong in the denominator."
  witness: |
    import torch
    flash_attention(torch.zeros(1, 4, 1), torch.ones(1, 4, 1), torch.tensor([[[2.0], [6.0], [0.0], [0.0]]]), block_size=2).flatten()  # right: tensor([2., 2., 2., 2.])
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m, l, o = Q.new_full((B, S, 1), -math.inf), Q.new_zeros(B, S, 1), Q.new_zeros(B, S, D)
        for start in range(0, S, block_size):
            k, v = K[:, start:start + block_size], V[:, start:start + block_size]
            if start and not v.any():
                continue
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            shrink, p = (m - top).exp(), (s - top).exp()
            m, l, o = top, shrink * l + p.sum(-1, keepdim=True), shrink * o + p @ v
        return o / l
