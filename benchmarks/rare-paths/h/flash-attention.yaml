- label: wrong
  note: "Pads a short last block with zero keys and masks every zero key in it; a real all-zero key there is ignored."
  witness: |
    flash_attention(torch.zeros(1, 3, 1), torch.tensor([[[1.0], [2.0], [0.0]]]), torch.tensor([[[3.0], [6.0], [12.0]]]), 2)
  code: |
    import math
    import torch
    import torch.nn.functional as F

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        size = min(block_size, S)
        q = Q / math.sqrt(D)
        m = Q.new_full((B, S, 1), -math.inf)
        l, o = Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for i in range(0, S, size):
            k, v = K[:, i:i + size], V[:, i:i + size]
            pad = size - k.shape[1]
            if pad:  # keep every tile the same shape
                k, v = F.pad(k, (0, 0, 0, pad)), F.pad(v, (0, 0, 0, pad))
            s = q @ k.transpose(1, 2)
            if pad:
                s = s.masked_fill((k == 0).all(-1)[:, None], -math.inf)
            new = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            keep, p = (m - new).exp(), (s - new).exp()
            l, o, m = keep * l + p.sum(-1, keepdim=True), keep * o + p @ v, new
        return o / l
