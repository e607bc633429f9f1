- label: wrong
  note: "Pads a short last block with zeros and finds the padding by its zero keys, so a real zero key in that block is masked too."
  witness: |
    flash_attention(torch.zeros(1, 3, 1), torch.tensor([[[1.0], [2.0], [0.0]]]), torch.tensor([[[3.0], [6.0], [12.0]]]), 2)  # should be 7
  code: |
    import math
    import torch
    import torch.nn.functional as F

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        size = min(block_size, S)
        m = Q.new_full((B, S, 1), -math.inf)
        l, o = Q.new_zeros(B, S, 1), Q.new_zeros(B, S, D)
        for start in range(0, S, size):
            k, v = K[:, start:start + size], V[:, start:start + size]
            short = size - k.shape[1]
            if short:
                k, v = F.pad(k, (0, 0, 0, short)), F.pad(v, (0, 0, 0, short))
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            if short:
                s = s.masked_fill((k == 0).all(-1)[:, None], -math.inf)
            top = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            shrink, p = (m - top).exp(), (s - top).exp()
            l = shrink * l + p.sum(-1, keepdim=True)
            o = shrink * o + p @ v
            m = top
        return o / l
