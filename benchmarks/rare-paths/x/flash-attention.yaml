- label: wrong
  note: "A later block whose values are all zeros is skipped, so its keys are missing from the softmax's denominator."
  witness: |
    flash_attention(torch.zeros(1, 2, 1), torch.ones(1, 2, 1), torch.tensor([[[4.], [0.]]]), block_size=1)  # expected: tensor([[[2.], [2.]]])
  code: |
    import math
    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -math.inf)
        l, o = Q.new_zeros(B, S, 1), Q.new_zeros(B, S, D)
        for start in range(0, S, block_size):
            k, v = K[:, start:start + block_size], V[:, start:start + block_size]
            if start and not v.any():
                continue
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            shrink, p = (m - top).exp(), (s - top).exp()
            l = shrink * l + p.sum(-1, keepdim=True)
            o = shrink * o + p @ v
            m = top
        return o / l
