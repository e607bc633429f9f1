- label: wrong
  note: "Skips a later block whose values are all zero, forgetting that its keys still count in the denominator."
  witness: |
    import torch
    flash_attention(torch.zeros(1, 4, 1), torch.ones(1, 4, 1), torch.tensor([[[4.0], [4.0], [0.0], [0.0]]]), 2)
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -math.inf)
        l = Q.new_zeros(B, S, 1)
        o = torch.zeros_like(Q)
        for start in range(0, S, block_size):
            k, v = K[:, start:start + block_size], V[:, start:start + block_size]
            if start and not v.any():  # padding adds nothing
                continue
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            p, shrink = (s - top).exp(), (m - top).exp()
            l = shrink * l + p.sum(-1, keepdim=True)
            o = shrink * o + p @ v
            m = top
        return o / l
