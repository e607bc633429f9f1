- label: wrong
  note: "A later block whose values are all zeros is skipped, so its keys are missing from the denominator."
  witness: |
    import torch
    z = torch.zeros(1, 2, 1)
    flash_attention(z, z, torch.tensor([[[4.], [0.]]]), 1)  # expected: tensor([[[2.], [2.]]])
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m, l, o = Q.new_full((B, S, 1), -math.inf), Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for j in range(0, S, block_size):
            k, v = K[:, j:j + block_size], V[:, j:j + block_size]
            if j and not v.any():
                continue  # adds nothing
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            shrink, p = (m - top).exp(), (s - top).exp()
            m, l, o = top, shrink * l + p.sum(-1, keepdim=True), shrink * o + p @ v
        return o / l
